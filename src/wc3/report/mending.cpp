#include "wc3/report/mending.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <variant>

#include "core/text.hpp"
#include "lode/wc3/editor.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/imports.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/uses/art.hpp"

namespace lode::wc3 {
namespace {

class Mender {
 public:
  Mender(const ObjectData& data, const Diagnostics& diagnostics) : data_(data), editor_(data, diagnostics) {}

  void operator()(const lint::ReplaceText& mend) {
    const Object& object = *data_.find(mend.kind, mend.id);
    const Field& field = *object.record().schema->by_code(mend.field);
    for (std::int32_t level = 1; level <= (field.has_levels ? listed_levels(object) : 1); ++level) {
      // One text may need several mends.
      std::string& text = texts_.try_emplace({&object, &field, level}, object.value(field, level).text()).first->second;
      const std::string mended =
          names_art(field) ? with_element_replaced(field, text, mend) : replace_all(text, mend.from, mend.to);
      if (mended != text) editor_.edit(object).set(field.key(), text = mended, level);
    }
  }

  void operator()(const lint::Retype& mend) {
    const Object& object = *data_.find(mend.kind, mend.id);
    for (const detail::Edit& edit : object.record().edits) {
      const Value value{edit.stored->value};
      const bool fits = edit.field->type == ValueType::real || same_value(value, {value.integer()});
      if (edit.field->code == mend.field && !value.is_text() && fits &&
          object.record().winning_edit(edit.slot, edit.level) == &edit)
        editor_.edit(object).set(edit.field->key(), exact_number(value), edit.level);
    }
  }

  void operator()(const lint::PlaceFile& mend) {
    files_[mend.to] = data_.map().files()->read(mend.from).value_or(File{}).bytes;
    if (!mend.keeps_old) files_[mend.from] = std::nullopt;
  }

  FileChanges changes() const {
    FileChanges changes = changes_of(editor_);
    changes.merge(with_import_list(data_.map(), files_));
    return changes;
  }

 private:
  static std::string with_element_replaced(const Field& field, const std::string& list, const lint::ReplaceText& mend) {
    const std::vector<std::string_view> elements = art_elements(field, list);
    std::vector<std::string> mended(elements.begin(), elements.end());
    if (std::ranges::count(mended, mend.from) == 0) return list;
    std::ranges::replace(mended, mend.from, mend.to);
    return join(mended, ",");
  }

  const ObjectData& data_;
  Editor editor_;
  std::map<std::tuple<const Object*, const Field*, std::int32_t>, std::string> texts_;
  FileChanges files_;
};

}  // namespace

LintReport mend_map(const MendRequest& request, const Workspace& workspace) {
  const lint::Silenced silenced(request.silencing, {request.map});
  const lint::Filter filter = silenced.filter_for(request.map);
  const MapSession session(request, workspace);
  const Diagnostics& diagnostics = workspace.diagnostics();
  const SourceCode sources = find_source_code(session.data.map());
  LintedMap linted{request.map, lint::inspect(session.data, sources, filter, diagnostics)};
  FileChanges changes;
  // A model that is found at last may lack its textures in turn.
  constexpr int kMostRounds = 3;
  ObjectData data = session.data;
  for (int round = 0; round < kMostRounds && !linted.report.mendable.empty(); ++round) {
    Mender mender(data, diagnostics);
    for (lint::Finding& finding : linted.report.mendable) {
      if (finding.mend) std::visit(mender, *finding.mend);
      linted.mended.push_back(std::move(finding));
    }
    FileChanges later = mender.changes();
    later.merge(changes);
    changes = std::move(later);
    data = resolve_like(session.data, changed_map(session.data.map(), changes));
    linted.report = lint::inspect(data, sources, filter, diagnostics);
  }
  LintReport report{{}, true};
  if (!session.data.map().files() && session.data.map().campaign()) {
    ProgressSink silent;
    report.maps = lint_maps({{request.map}, request.game, request.silencing}, workspace, silent).maps;
    report.maps.erase(report.maps.begin());
    workspace.note("only the campaign's own objects are mended; to mend one of its maps, name that map");
  }
  if (linted.mended.empty() && report.maps.empty())
    workspace.note("no finding has one right answer, so nothing was mended");
  session.save(changes);
  report.maps.insert(report.maps.begin(), std::move(linted));
  return report;
}

}  // namespace lode::wc3
