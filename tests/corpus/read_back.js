// Prints the edits that mdx-m3-viewer finds to one unit field of a map: node read_back.js PACKAGE MAP ID FIELD
const fs = require('fs');

const [viewer, path, id, field] = process.argv.slice(2);
const War3Map = require(`${viewer}/dist/cjs/parsers/w3x/map`).default;
const War3MapW3u = require(`${viewer}/dist/cjs/parsers/w3x/w3u/file`).default;

const map = new War3Map();
map.load(new Uint8Array(fs.readFileSync(path)), true);
const units = new War3MapW3u();
units.load(map.get('war3map.w3u').bytes());
for (const object of units.originalTable.objects.filter((each) => each.oldId === id)) {
  for (const edit of object.modifications.filter((each) => each.id === field)) {
    console.log(`version ${units.version}: ${edit.value}`);
  }
}
