import { signal } from "@preact/signals";

/**
 * An object that changes in place, such as a table. Every field is read through one signal, so a
 * component that reads any of them is drawn again at `changed`, and never sees half a change.
 */
export abstract class Live {
  private readonly revision = signal(0);

  constructor() {
    // biome-ignore lint/correctness/noConstructorReturn: this makes the proxy a subclass's `this`
    return new Proxy(this, {
      get(target, field, proxy) {
        target.revision.value;
        return Reflect.get(target, field, proxy);
      },
    });
  }

  protected changed(): void {
    this.revision.value = this.revision.peek() + 1;
  }
}
