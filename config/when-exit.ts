/**
 * Takes the place of the package `when-exit`, with which `atomically` removes its temporary files. That package
 * answers Ctrl-C by signalling its own process, which on Windows ends it before the terminal is restored.
 * Our writes are synchronous, so no signal's handler could find such a file.
 */
export default function whenExit(): void {}
