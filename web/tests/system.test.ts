import assert from "node:assert/strict";
import { test } from "node:test";
import { systemOf } from "../src/platform/system.ts";

const DEVICES = [
  ["a PC", "Windows NT 10.0; Win64; x64", false, "windows"],
  ["a Windows tablet", "Windows NT 10.0; Win64; x64", true, "windows"],
  ["a Mac", "Macintosh; Intel Mac OS X 10_15_7", false, "macos"],
  ["an iPad", "Macintosh; Intel Mac OS X 10_15_7", true, undefined],
  ["an iPhone", "iPhone; CPU iPhone OS 17_5 like Mac OS X", true, undefined],
  ["a Linux PC", "X11; Ubuntu; Linux x86_64; rv:128.0", false, "linux"],
  ["a Raspberry Pi", "X11; Linux aarch64; rv:128.0", false, undefined],
  ["a large Android tablet", "X11; Linux x86_64", true, undefined],
  ["an Android phone with a mouse", "Linux; Android 10; K", false, undefined],
  ["a Chromebook", "X11; CrOS x86_64 14541.0.0", false, undefined],
] as const;

for (const [device, platform, isTouchFirst, system] of DEVICES) {
  test(`${device} is offered ${system ?? "no program"}`, () => {
    assert.equal(systemOf(`Mozilla/5.0 (${platform})`, isTouchFirst), system);
  });
}
