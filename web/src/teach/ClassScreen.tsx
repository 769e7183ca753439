// What a class's code opens: the teacher's screens for whoever holds the token, else a pupil's.

import { ledClass, wasWithdrawn } from "../backend/classes/tokens.ts";
import { route } from "../platform/route.ts";
import { ClassWithdrawn, noteLed, wasTeaching } from "../play/games/ClassGone.tsx";
import { lazy } from "../ui/lazy.tsx";
import { PupilScreen } from "./pupil/PupilScreen.tsx";
import { Arrival } from "./report/Arrival.tsx";

const Classroom = lazy(() => import("./classroom/Classroom.tsx"));

export default function ClassScreen({ code }: { code: string }) {
  return (
    <Arrival code={code}>
      <ByRole code={code} />
    </Arrival>
  );
}

function ByRole({ code }: { code: string }) {
  // With `#pupil`, a teacher sees what the class will.
  const teaching = !!ledClass(code) && route().screen !== "pupil";
  if (teaching) noteLed(code);
  else if (wasWithdrawn(code) && wasTeaching(code)) return <ClassWithdrawn />;
  return teaching ? <Classroom code={code} /> : <PupilScreen code={code} />;
}
