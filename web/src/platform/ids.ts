export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("");
