// Reading a text file of the visitor's, such as a CSV, in whichever encoding a spreadsheet saved it.
import { h } from "../dom.js";

const MOST_BYTES = 200_000; // far more than any field takes, so the server still says that it is too long

function decoded(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function chooseText(take) {
  const chooser = h("input", { type: "file", accept: ".csv,.tsv,.txt,text/*", hidden: true, oncancel: () => chooser.remove() });
  chooser.onchange = async () => {
    chooser.remove();
    take(decoded(new Uint8Array(await chooser.files[0].slice(0, MOST_BYTES).arrayBuffer())));
  };
  document.body.append(chooser);
  chooser.click();
}
