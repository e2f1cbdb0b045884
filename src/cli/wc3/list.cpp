#include "cli/wc3/commands.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/data/markup.hpp"

namespace lode::cli {

Exit list(const ReadArguments& arguments, Console& console) {
  const wc3::ObjectData data = wc3::open_data(arguments.map, arguments.game, console);
  const wc3::Changes changes(data);
  std::vector<std::vector<Cell>> rows;
  for (const wc3::Object* object :
       wc3::select(data, {.kind = wc3::parse_kind(arguments.kind), .text = arguments.text})) {
    const bool changed = changes.has_changed(*object);
    if (arguments.changed && !changed) continue;
    const char* status = !changes.can_tell_if_new(*object) ? "unknown"
                         : changes.is_new(*object)         ? "custom"
                         : changed                         ? "changed"
                                                           : "stock";
    rows.push_back({std::string(to_string(object->kind())), to_string(object->id()), to_string(object->base()), status,
                    wc3::plain_text(object->name())});
  }
  if (arguments.changed && arguments.kind.empty() && changes.has_changed(data.constants())) {
    console.note("the map changes constants too: show Misc --changed lists them");
  }
  if (rows.empty()) console.note("no object matches");
  console.report(arguments.report,
                 make_table("objects", {{"kind"}, {"id"}, {"base"}, {"status"}, {"name"}}, std::move(rows)));
  return Exit::success;
}

}  // namespace lode::cli
