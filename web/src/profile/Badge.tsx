import { useState } from "preact/hooks";
import { t } from "../platform/words.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { soon } from "../ui/lazy.tsx";
import { chooseProfile, currentProfile, nameOf, type Profile, profiles } from "./profiles.ts";
import "./badge.css";

const Chooser = soon(() => import("./Chooser.tsx"));

interface Props {
  /** By default, the current profile, which a choice then changes. */
  profile?: Profile;
  onChosen?(profile: Profile): void;
}

/** Shows who gets the credit, and changes that at a touch. With one person, it only adds another. */
export function ProfileBadge({
  profile = currentProfile(),
  onChosen = ({ id }) => chooseProfile(id),
}: Props) {
  const [open, setOpen] = useState(false);
  const name = nameOf(profile);
  const isAlone = profiles().length === 1;
  function choose(chosen: Profile) {
    setOpen(false);
    onChosen(chosen);
  }
  return (
    <>
      <Button
        kind={isAlone ? "round" : "plain"}
        class="profile-badge"
        icon="people"
        label={isAlone ? t("profile.title") : t("profile.playing", { name })}
        onClick={() => setOpen(true)}
      >
        {!isAlone && <bdi translate={false}>{name}</bdi>}
      </Button>
      {open && (
        <Dialog title={t("profile.title")} onClose={() => setOpen(false)}>
          <Chooser chosen={profile} onChosen={choose} />
        </Dialog>
      )}
    </>
  );
}
