import { leave } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Mute, Title } from "../../ui/Page.tsx";

export function Bar({ title }: { title: string }) {
  return (
    <>
      <Button kind="round" icon="back" label={t("back")} onClick={leave} />
      <Title>{title}</Title>
      <span class="spring" />
      <Mute />
    </>
  );
}
