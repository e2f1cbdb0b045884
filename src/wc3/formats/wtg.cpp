#include "wc3/formats/wtg.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lode::wc3 {
namespace {

constexpr std::uint32_t kEditionMark = 0x80000000;

// The layout is written once, in the `transfer` functions. These two give it its direction.
struct TriggerReader {
  Reader& in;
  const TriggerData& data;

  void operator()(std::int32_t& number) { number = in.i32("a number"); }
  void operator()(std::string& text) { text = in.text("a text"); }
  void operator()(TriggerSort& sort) {
    const std::uint32_t bit = in.u32("an item's sort");
    if (!std::has_single_bit(bit) || bit > 1U << static_cast<unsigned>(TriggerSort::variable))
      in.fail(in.position() - 4, fmt::format("lode does not know items of the sort {}", bit));
    sort = static_cast<TriggerSort>(std::countr_zero(bit));
  }
  void actions(std::string& bytes, std::int32_t version) {
    const std::string_view start = in.rest();
    read_trigger_actions(in, version, data);
    bytes = start.substr(0, start.size() - in.left());
  }
  /// Each is added only once it has been read, so a false count takes no memory.
  template <class Item, class Transfer>
  void list(std::vector<Item>& items, Transfer transfer) {
    for (std::size_t left = in.count(4, "a count"); left > 0; --left) transfer(items.emplace_back());
  }
};

struct TriggerWriter {
  std::string& out;

  void operator()(std::int32_t number) { append_u32(out, static_cast<std::uint32_t>(number)); }
  void operator()(const std::string& text) { (out += text) += '\0'; }
  void operator()(TriggerSort sort) { append_u32(out, 1U << static_cast<unsigned>(sort)); }
  void actions(const std::string& bytes, std::int32_t /*version*/) { out += bytes; }
  template <class Item, class Transfer>
  void list(const std::vector<Item>& items, Transfer transfer) {
    append_u32(out, static_cast<std::uint32_t>(items.size()));
    for (const Item& item : items) transfer(item);
  }
};

void transfer_variable(auto& io, const Triggers& file, auto& variable) {
  io(variable.name);
  io(variable.type);
  io(variable.is_global);
  io(variable.is_array);
  if (file.version >= 7) io(variable.size);
  io(variable.has_value);
  io(variable.value);
  if (file.edition == 0) return;
  io(variable.id);
  io(variable.parent);
}

void transfer_folder(auto& io, const Triggers& file, auto& item) {
  io(item.id);
  io(item.name);
  if (file.version >= 7) io(item.is_comment);
  if (file.edition == 0) return;
  io(item.is_expanded);
  io(item.parent);
}

void transfer_trigger(auto& io, const Triggers& file, auto& item) {
  io(item.name);
  io(item.description);
  if (file.version >= 7) io(item.is_comment);
  if (file.edition != 0) io(item.id);
  io(item.is_enabled);
  io(item.is_text);
  io(item.starts_off);
  io(item.runs_at_start);
  io(item.parent);
  io.actions(item.actions, file.version);
}

void transfer_item(auto& io, const Triggers& file, auto& item) {
  io(item.sort);
  if (item.is_folder()) return transfer_folder(io, file, item);
  if (item.is_trigger()) return transfer_trigger(io, file, item);
  io(item.id);
  io(item.name);
  io(item.parent);
}

/// With no edition, the `categories` are a list of their own.
void transfer_body(auto& io, auto& file, auto& categories, auto& items) {
  if (file.edition == 0) {
    io.list(categories, [&](auto& item) { transfer_folder(io, file, item); });
  } else {
    for (auto& tally : file.tallies) {
      io(tally.issued);
      io.list(tally.deleted, [&](auto& id) { io(id); });
    }
  }
  io(file.game_version);
  io.list(file.variables, [&](auto& variable) { transfer_variable(io, file, variable); });
  io.list(items,
          [&](auto& item) { file.edition == 0 ? transfer_trigger(io, file, item) : transfer_item(io, file, item); });
}

}  // namespace

Triggers read_triggers(const File& file, const TriggerData& data) {
  Reader in(file);
  if (in.take(4, "the signature") != "WTG!") in.fail(0, "expected triggers, which start with 'WTG!'");
  Triggers triggers;
  std::uint32_t version = in.u32("the version");
  if (version > kEditionMark) triggers.edition = std::exchange(version, in.u32("the version")) - kEditionMark;
  if (version < 3 || version > 7 || triggers.edition > 4)
    in.fail(4, fmt::format("lode does not know version {}", load_u32(std::string_view(file.bytes).substr(4))));
  triggers.version = static_cast<std::int32_t>(version);
  std::vector<TriggerItem> categories;
  TriggerReader reader{in, data};
  transfer_body(reader, triggers, categories, triggers.items);
  for (TriggerItem& category : categories) category.sort = TriggerSort::category;
  triggers.items.insert(triggers.items.begin(), categories.begin(), categories.end());
  triggers.trailing = in.rest();
  return triggers;
}

std::string write_triggers(const Triggers& triggers) {
  std::string bytes = "WTG!";
  if (triggers.edition != 0) append_u32(bytes, kEditionMark + triggers.edition);
  append_u32(bytes, static_cast<std::uint32_t>(triggers.version));
  std::vector<TriggerItem> categories;
  std::vector<TriggerItem> items;
  for (const TriggerItem& item : triggers.items)
    (triggers.edition == 0 && item.is_folder() ? categories : items).push_back(item);
  TriggerWriter writer{bytes};
  transfer_body(writer, triggers, categories, items);
  return bytes + triggers.trailing;
}

}  // namespace lode::wc3
