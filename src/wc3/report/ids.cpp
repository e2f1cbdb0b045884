#include "wc3/report/ids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/files.hpp"
#include "core/inputs.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/formats/generated_ids.hpp"

namespace lode::wc3 {
namespace {

/// Makers tell objects of one name apart by the editor's suffix. By code, it is found without the game too.
std::string title_of(const Object& object) {
  std::string title = object.name();
  for (const Rawcode code : std::to_array<Rawcode>({"unsf", "ansf", "fnsf", "gnsf", "bsuf"})) {
    if (const Field* field = object.record().schema->by_code(code)) (title += ' ') += trim(object.value(*field).text());
  }
  return std::string(trim(plain_text(title)));
}

std::vector<IdConstant> constants_of(const IdsRequest& request, std::string_view earlier, const Workspace& workspace) {
  const auto kind = parse_kind(request.kind);
  if (kind == ObjectKind::misc) throw Error("the gameplay constants have no ids");
  const ObjectData data = resolve(request.map, set_up_for_editing(request.map, request.game, workspace), workspace);
  std::vector<IdConstant> constants =
      collect(select(data, {kind, !request.all && request.map != kStock}),
              [](const Object* object) { return IdConstant{object->kind(), object->id(), title_of(*object)}; });
  std::ranges::sort(constants, {}, [](const IdConstant& each) { return std::pair(each.kind, each.id); });
  name_constants(constants, earlier);
  if (constants.empty()) workspace.note("the map adds and changes no such object", "all");
  return constants;
}

const IdLanguage& language_of(const IdsRequest& request, const std::filesystem::path& file) {
  const auto languages = id_languages();
  const auto by_file = std::ranges::find(languages, extension_of(file), &IdLanguage::extension);
  const auto named =
      request.language.empty() ? by_file : std::ranges::find(languages, request.language, &IdLanguage::name);
  if (named == languages.end()) {
    const auto names = collect(languages, [](const IdLanguage& each) { return std::string(each.name); });
    throw OptionError({}, "no language is named", "name one of " + join(names, ", "), "language");
  }
  if (by_file != languages.end() && by_file != named)
    throw Error({.file = to_text(file)}, fmt::format("is named as {}, and not as {}", by_file->name, named->name));
  return *named;
}

bool is_generated_ids(const std::filesystem::path& file) {
  const std::string head = read_head(file, 2 * kGeneratedIdsMark.size());
  return head.substr(0, head.find('\n')).find(kGeneratedIdsMark) != std::string::npos;
}

}  // namespace

Table list_ids(const IdsRequest& request, const Workspace& workspace) {
  const auto row_of = [](const IdConstant& each) {
    return std::vector<Cell>{std::string(to_string(each.kind)), to_string(each.id), each.name, each.title};
  };
  return make_table("ids", {{"kind"}, {"id"}, {"constant"}, {"name"}},
                    collect(constants_of(request, {}, workspace), row_of));
}

std::string ids_source(const IdsRequest& request, const Workspace& workspace) {
  const IdLanguage& language = language_of(request, {});
  return write_constants(constants_of(request, {}, workspace), language, {});
}

void save_ids(const IdsRequest& request, const Destination& to, const Workspace& workspace) {
  const IdLanguage& language = language_of(request, to.path);
  const auto lock = workspace.lock(to.path);
  std::string earlier;
  if (const Inspection inspection; is_file(to.path) && is_generated_ids(to.path)) earlier = read_file(to.path).bytes;
  const std::vector<IdConstant> constants = constants_of(request, earlier, workspace);
  write_file(to, {"a file of ids that lode generated", is_generated_ids},
             write_constants(constants, language, to_text(to.path.stem())));
  workspace.note(fmt::format("wrote {} to {}", counted(constants.size(), "constant"), to_text(to.path)));
}

}  // namespace lode::wc3
