// What a class's code opens: the teacher's screens for whoever holds the token, else a pupil's.

import { ledClass, wasWithdrawn } from "./connection/classes/tokens.ts";
import { route } from "./device/route.ts";
import { PupilScreen } from "./features/pupil/PupilScreen.tsx";
import { ClassWithdrawn, noteLed, wasTeaching } from "./shared/classes/ClassGone.tsx";
import { Arrival } from "./shared/report/Arrival.tsx";
import { lazy } from "./ui/lazy.tsx";

const Classroom = lazy(() => import("./features/classroom/Classroom.tsx"));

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
