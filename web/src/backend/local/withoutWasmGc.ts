// Safari on iOS and iPadOS 18.2 to 18.5 crashes on two small modules that Pyodide writes in wasm-gc
// (pyodide/pyodide issues 5428 and 5670). Where those do not compile, Pyodide uses JavaScript.

/** What the two modules export. */
const HELPERS = /trampoline_call|JsvError_Check/;
/** Each helper is far smaller. Python itself has the same names among its imports. */
const HELPER_MAX_BYTES = 4096;

/** Every WebKit, since an iPad calls itself a Mac, and a worker cannot ask for a touch screen. */
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

function refuseHelper(bytes: AllowSharedBufferSource): void {
  if (bytes.byteLength <= HELPER_MAX_BYTES && HELPERS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is not used in WebKit");
  }
}

if (isWebKit) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseHelper(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseHelper(bytes);
      return new Module(bytes);
    },
  });
}
