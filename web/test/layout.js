/** Lists what is wrong with the layout: scrolling, and text that overlaps, is clipped or is too small. */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const faults = [];
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
    if (document.querySelector(".wide .lab") && innerHeight >= 900 && root.scrollHeight > innerHeight) {
      faults.push(`the page is ${root.scrollHeight} px tall`);
    }
    if (/NaN|Infinity|\bInf\b|%!/.test(document.body.innerHTML.replace(/base64,[^"]*/g, ""))) faults.push("NaN or Inf is drawn");
    // What follows depends on the width of the text, so it is judged in the fonts that the design uses.
    const pen = document.createElement("canvas").getContext("2d");
    const width = (font) => Object.assign(pen, { font: `20px ${font}` }).measureText("fitlab").width;
    if (["Inter", '"STIX Math"'].some((font) => width(`${font}, monospace`) === width("monospace"))) return faults;
    const caption = document.querySelector("#caption")?.getBoundingClientRect().height ?? 0;
    const roomForCaption = document.querySelector(".presenting") ? 100 : document.querySelector(".narrow") ? 81 : 43;
    if (caption > roomForCaption && innerWidth >= 390) faults.push("the caption is too long");
    for (const box of document.querySelectorAll(".text > div, .stage h2, .stage h2 + p, #scenes")) {
      if (box.closest(".learn") || !box.checkVisibility({ visibilityProperty: true })) continue;
      if (box.scrollWidth > box.clientWidth + 1 && !box.querySelector("table")) {
        faults.push(`"${box.textContent.slice(0, 40)}" is cut off`);
      }
      if (box.scrollHeight > box.clientHeight + 1 && box.matches(".text > div") && box.querySelectorAll("tr").length < 9) {
        faults.push(`"${box.ariaLabel}" is too tall for its panel`);
      }
    }
    for (const formula of document.querySelectorAll(".learn .formula, dialog .formula")) {
      if (formula.scrollWidth > formula.clientWidth + 1) faults.push(`the formula "${formula.textContent}" is too wide`);
    }
    for (const figure of document.querySelectorAll("svg.figure")) {
      const frame = figure.getBoundingClientRect();
      if (frame.width / figure.viewBox.baseVal.width < 0.995) faults.push("a figure is scaled down");
      const texts = [...figure.querySelectorAll("text")]
        .map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0);
      texts.forEach(({ text, box }, i) => {
        const outside = Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom);
        if (outside > 4) faults.push(`"${text}" leaves its figure`);
        for (const other of texts.slice(0, i)) {
          const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
          const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
          if (across > 3 && down > 5) faults.push(`"${text}" overlaps "${other.text}"`);
        }
      });
    }
    return faults;
  });
}
