// The control for a text field that takes a picture. What it keeps in a draft is `{text, url}`: the picture's ID and address.
import { button, h } from "../dom.js";

// The server's limits.
const MOST_BYTES = 10 * 1024 ** 2;
const MOST_PIXELS = 30e6;
const FORMATS = ["image/png", "image/jpeg", "image/webp", "image/gif"];
const SHRUNK_SIDE = 2560;

function shrunk(picture) {
  const scale = Math.min(1, SHRUNK_SIDE / Math.max(picture.width, picture.height));
  const canvas = h("canvas", { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.88));
}

/** The file, or a smaller JPEG of it if it is over a limit or in a format that only this browser reads. */
async function fitted(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture && file.size > MOST_BYTES) throw new Error(`${file.name} is over ${MOST_BYTES / 1024 ** 2} MiB, and is not a picture that can be shrunk.`);
  const fits = !picture || (FORMATS.includes(file.type) && file.size <= MOST_BYTES && picture.width * picture.height <= MOST_PIXELS);
  return fits ? file : shrunk(picture);
}

/** Serves all the picture fields of one form. `send` uploads a Blob, and gives `{id, url}`. */
export class Uploader {
  #news = new Map();
  // It outlasts the controls, which may be drawn again while the system's chooser is open.
  #chooser = h("input", { type: "file", accept: "image/*", hidden: true });

  constructor({ send, redraw, track }) {
    Object.assign(this, { send, redraw, track });
    document.body.append(this.#chooser);
  }

  async #take(file, set, key) {
    const news = { says: `Sending ${file.name}…` };
    this.#news.set(key, news);
    this.redraw();
    const { id, url, message } = await fitted(file).then(this.send).catch((trouble) => trouble);
    if (this.#news.get(key) !== news) return;
    this.#news.set(key, { trouble: message });
    if (id) set({ text: id, url });
    else this.redraw();
  }

  control(field, given, set, key) {
    const choose = () => {
      this.#chooser.value = "";
      this.#chooser.onchange = ({ target: { files } }) => files.length && this.track(this.#take(files[0], set, key));
      this.#chooser.click();
    };
    const { says, trouble } = this.#news.get(key) ?? {};
    return h(
      "div",
      { class: "field upload", role: "group", "aria-label": field.label },
      h("span", {}, field.label),
      h(
        "div",
        {},
        given.url && h("img", { src: given.url, alt: "The chosen picture" }),
        button(given ? "Choose another…" : "Choose a picture…", choose, { "data-key": key }),
        given && !field.min && button("Remove", () => set("")),
      ),
      says && h("small", { role: "status" }, says),
      trouble && h("small", { class: "trouble", role: "alert" }, trouble),
      field.help && h("small", {}, field.help),
    );
  }
}
