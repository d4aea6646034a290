// Prints the twelve court cards of @letele/playing-cards as JSON trees: [tag, attributes, children].
// The package wraps them as React components, so a stand-in for React collects the elements.

import { readFileSync } from "node:fs";

const source = readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8");
const React = { createElement: (tag, attributes, ...children) => [tag, attributes ?? {}, children.filter(Boolean)] };
const names = [..."CDHS"].flatMap((suit) => [..."JQK"].map((rank) => `${rank}${suit}: Svg${suit}${rank}({})`));
const body = `${source.replace(/^(import|export) .*$/gm, "")}; return {${names}};`;
process.stdout.write(JSON.stringify(new Function("React", "_extends", body)(React, Object.assign)));
