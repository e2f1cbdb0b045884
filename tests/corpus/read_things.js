// Prints as JSON what mdx-m3-viewer reads of a folder of members, in the columns of lode's tables:
// node read_things.js PACKAGE FOLDER BUILD. A member that it cannot read has no key.
const fs = require('fs');

const [viewer, folder, build] = process.argv.slice(2);
const tables = {};

function read(table, member, parser, rows) {
  const name = fs.readdirSync(folder).find((each) => each.toLowerCase() === member);
  if (name === undefined) return;
  const file = new (require(`${viewer}/dist/cjs/parsers/w3x/${parser}/file`).default)();
  try {
    file.load(new Uint8Array(fs.readFileSync(`${folder}/${name}`)), Number(build));
    tables[table] = rows(file);
  } catch (error) {
    console.error(member, error.message);
  }
}

const placed = (each) => ({ id: each.id, x: each.location[0], y: each.location[1], z: each.location[2] });
read('placed_doodad', 'war3map.doo', 'doo', (file) =>
  file.doodads.map((each) => ({ ...placed(each), variation: each.variation, life: each.life, serial: each.editorId })));
read('placed_unit', 'war3mapunits.doo', 'unitsdoo', (file) =>
  file.units.map((each) => ({ ...placed(each), owner: each.player, gold: each.goldAmount, serial: each.creationNumber })));
read('region', 'war3map.w3r', 'w3r', (file) =>
  file.regions.map((each) => ({ name: each.name, west: each.left, north: each.top, serial: each.creationNumber })));
// It has the angles of a Reforged camera after the name, and lacks the end of a Reforged sound.
if (Number(build) < 131) read('camera', 'war3map.w3c', 'w3c', (file) =>
  file.cameras.map((each) => ({ name: each.cinematicName, x: each.targetLocation[0], distance: each.distance })));
if (Number(build) < 131) read('sound', 'war3map.w3s', 'w3s', (file) =>
  file.sounds.map((each) => ({ name: each.name, path: each.file, volume: each.volume, channel: each.channel })));
read('import', 'war3map.imp', 'imp', (file) => [...file.entries.values()].map((each) => ({ path: each.path })));
console.log(JSON.stringify(tables));
