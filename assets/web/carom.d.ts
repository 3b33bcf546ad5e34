// What wasm-bindgen writes into carom.js, for checking the loader without a build.

export default function start(options: { module_or_path: Response }): Promise<unknown>;
export function look(): string | undefined;
export function verify(bytes: Uint8Array): Promise<string>;
