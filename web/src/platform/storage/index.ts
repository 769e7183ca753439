// Everything that the page keeps. A stored value is one declaration, in its own area, and is listed
// in `app/backup/declarations.ts`, which Save, Load, the upgrade and a profile's controls walk.
//
// Something small goes in `localStorage`. A component that calls `get` follows it, across tabs too.
//
//   const ladder = storedValue({
//     key: "ladder",
//     owner: "profile",                                  // or "device"
//     schema: v.object({ beaten: v.array(named<Rival>()) }),
//     initial: { beaten: [] },                           // also fills in missing fields
//     merge: (here, other) => ({ beaten: union(here.beaten, other.beaten) }),
//     label: "backup.rivals",
//     upgrade: (old) => old.rivals,
//   });
//   ladder.of(profile.id).get()  .set(value)  .update({ beaten })
//
// Whatever grows goes in IndexedDB, a record each.
//
//   const days = storedRecords({ key, owner, schema, id: (day) => day.date, merge, label, upgrade });
//   await days.of(profile.id).get(id)  .all()  .put(day)  .update(id, (day) => next)  .remove(id)
//   days.of(profile.id).useAll()  .useOne(id)            // hooks: undefined until read
//
// What the device owns has no `of`: `preferences.get()`. Types come from the schema, by
// `v.InferOutput`. A schema gives the shape alone: limits and lists of names are Python's.
// Nothing here throws. What is damaged is set aside, and a refused write is kept and tried again.

export { isSame, named, type Released, type Stored, union } from "./declaration.ts";
export { type Records, storedRecords } from "./records.ts";
export { askToKeep, isAllStored } from "./room.ts";
export { storedValue, type Value } from "./value.ts";
