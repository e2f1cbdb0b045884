// w3x2lni names the sections and keys of w3i.ini in the language that it runs in.
#include <fmt/format.h>

#include <array>
#include <bit>
#include <map>
#include <utility>

#include "core/numbers.hpp"
#include "core/reader.hpp"
#include "wc3/formats/lni_tables.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kOldestLniInfo = 18;
constexpr std::int32_t kNewestLniInfo = 33;
constexpr std::int32_t kMostLniPlayers = 28;

struct InfoName {
  std::string_view english;
  std::string_view chinese;
};

/// The map's flags, from the lowest bit. The rest are numbered.
constexpr auto kLniFlags = std::to_array<InfoName>({{"disable_preview", "关闭预览图"},
                                                    {"custom_ally", "自定义结盟优先权"},
                                                    {"melee_map", "对战地图"},
                                                    {"large_map", "大型地图"},
                                                    {"masked_area_show_terrain", "迷雾区域显示地形"},
                                                    {"fix_force_setting", "自定义玩家分组"},
                                                    {"custom_force", "自定义队伍"},
                                                    {"custom_techtree", "自定义科技树"},
                                                    {"custom_ability", "自定义技能"},
                                                    {"custom_upgrade", "自定义升级"},
                                                    {"map_menu_mark", "地图菜单标记"},
                                                    {"show_wave_on_cliff", "地形悬崖显示水波"},
                                                    {"show_wave_on_rolling", "地形起伏显示水波"}});
constexpr std::size_t kNumberedLniFlags = 9;

/// A text of the file, and the key that has it.
struct InfoText {
  std::size_t offset;  ///< In the bytes that are built.
  std::size_t size;
  const LniValue* value;
};

class InfoBuilder {
 public:
  explicit InfoBuilder(const LniFile& lni) : lni_(lni) {}

  const std::vector<InfoText>& texts() const { return texts_; }

  std::string build() {
    enter(kMap);
    version_ = integer({"file_version", "文件版本"});
    if (version_ < kOldestLniInfo || version_ > kNewestLniInfo) {
      throw Error(lni_.file.location(),
                  fmt::format("expected a file_version from {} to {} under [map]", kOldestLniInfo, kNewestLniInfo));
    }
    put(version_);
    put_head();
    put_settings();
    put_players();
    put_forces();
    return out_;
  }

 private:
  static constexpr InfoName kMap{"map", "地图"};
  static constexpr InfoName kForce{"force", "队伍"};
  static constexpr InfoName kPlayer{"player", "玩家"};

  void enter(InfoName name, const std::string& number = {}) {
    section_ = nullptr;
    for (const LniSection& each : lni_.sections) {
      if (each.name == std::string(name.english) + number || each.name == std::string(name.chinese) + number)
        section_ = &each;
    }
  }

  const LniValue& value(InfoName name) const {
    for (const std::string_view key : {name.english, name.chinese}) {
      if (const LniEntry* entry = section_ != nullptr ? section_->find(key) : nullptr) return entry->value;
    }
    return absent_;
  }

  double number(const LniValue& found) const {
    if (found.type != LniValue::Type::number && found.type != LniValue::Type::nil)
      throw Error(lni_.file.line_at(found.begin), "expected a number");
    return found.number;
  }
  std::int32_t integer(InfoName name) const { return whole_part(number(value(name))); }
  double element(InfoName name, std::size_t index) const {
    const auto& items = value(name).items;
    return index < items.size() ? number(items[index]) : 0;
  }

  void put(std::int32_t word) { append_u32(out_, static_cast<std::uint32_t>(word)); }
  void put_real(double real) { append_u32(out_, std::bit_cast<std::uint32_t>(to_float(real))); }
  void put_text(InfoName name) {
    const LniValue& found = value(name);
    const std::string text = found.text.substr(0, found.text.find('\0'));
    if (found.type == LniValue::Type::text) texts_.push_back({out_.size(), text.size(), &found});
    out_ += text + '\0';
  }
  /// Zeros stand for numbers and texts that nothing reads.
  void skip(std::size_t bytes) { out_.append(bytes, '\0'); }

  void put_head() {
    put(integer({"map_version", "地图版本"}));
    put(integer({"we_version", "编辑器版本"}));
    for (std::size_t i = 0; version_ >= 27 && i < 4; ++i) put(whole_part(element({"wc3_version", "魔兽版本"}, i)));
    put_text({"map_name", "地图名称"});
    put_text({"author_name", "作者名字"});
    put_text({"map_desc", "地图描述"});
    put_text({"player_desc", "推荐玩家"});
    enter({"camera", "镜头"});
    for (std::size_t i = 0; i < 8; ++i) put_real(element({"camera_bound", "镜头范围"}, i));
    for (std::size_t i = 0; i < 4; ++i) put(whole_part(element({"camera_complement", "镜头范围扩充"}, i)));
    enter({"map_info", "地形"});
    put(integer({"map_width", "地图宽度"}));
    put(integer({"map_height", "地图长度"}));
  }

  std::uint32_t flags() const {
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < kLniFlags.size(); ++i) bits |= (integer(kLniFlags[i]) != 0 ? 1U : 0U) << i;
    for (std::size_t i = 0; i < kNumberedLniFlags; ++i) {
      const bool is_set = integer({fmt::format("unknown_{}", i + 1), fmt::format("未知{}", i + 1)}) != 0;
      bits |= (is_set ? 1U : 0U) << (kLniFlags.size() + i);
    }
    return bits;
  }

  void put_screen(InfoName section) {
    enter(section);
    if (version_ >= 23) skip(1);  // The model.
    put_text({"text", "文本"});
    put_text({"title", "标题"});
    put_text({"subtitle", "子标题"});
  }

  void put_settings() {
    const char tileset = (value({"map_main_ground", "地形类型"}).text + 'L').front();
    enter({"config", "选项"});
    append_u32(out_, flags());
    out_ += tileset;
    const std::int32_t data_set = version_ >= 23 ? integer({"game_data_setting", "使用的游戏数据设置"}) : 0;
    skip(4);  // The loading screen's background.
    put_screen({"loading_screen", "载入图"});
    put(data_set);
    put_screen({"prologue", "战役"});
    if (version_ >= 23) skip(26);  // The fog, sound, light and water.
    if (version_ >= 25) skip(4);   // The weather.
    enter(kMap);
    if (version_ >= 28) put(equal_ignoring_case(value({"script_type", "脚本类型"}).text, "lua") ? 1 : 0);
    if (version_ >= 31) {
      put(integer({"unknown_10", "未知10"}));
      put(integer({"unknown_11", "未知11"}));
    }
    if (version_ >= 32) skip(version_ >= 33 ? 12 : 8);  // The zoom.
  }

  void put_players() {
    enter(kPlayer);
    const std::int32_t count = std::clamp(integer({"player_count", "玩家数量"}), 0, kMostLniPlayers);
    put(count);
    for (std::int32_t player = 1; player <= count; ++player) {
      enter(kPlayer, std::to_string(player));
      put(integer(kPlayer));
      put(integer({"type", "类型"}));
      put(integer({"race", "种族"}));
      put(integer({"fix_start_position", "修正出生点"}));
      put_text({"name", "名字"});
      for (std::size_t i = 0; i < 2; ++i) put_real(element({"start_position", "出生点"}, i));
      skip(version_ >= 31 ? 16 : 8);  // The priorities.
    }
  }

  void put_forces() {
    enter(kForce);
    const std::int32_t count = std::clamp(integer({"force_count", "队伍数量"}), 0, kMostLniPlayers);
    if (count > 0) put(count);
    for (std::int32_t force = 1; force <= count; ++force) {
      enter(kForce, std::to_string(force));
      skip(8);  // The flags and the players.
      put_text({"force_name", "队伍名称"});
    }
  }

  const LniFile& lni_;
  const LniValue absent_{};
  const LniSection* section_ = nullptr;
  std::int32_t version_ = 0;
  std::string out_;
  std::vector<InfoText> texts_;
};

}  // namespace

std::string read_lni_info(const LniFile& lni) { return InfoBuilder(lni).build(); }

std::string write_lni_info(const LniFile& lni, std::string_view info) {
  InfoBuilder builder(lni);
  const std::string old = builder.build();
  std::map<std::size_t, std::pair<const LniValue*, std::string_view>> changed;  // By where they are in the file.
  std::size_t done = 0;
  const auto require = [&](bool holds) {
    if (!holds)
      throw Error(lni.file.location(), "lode changes only the texts in this file", "make the change in the text");
  };
  for (const InfoText& each : builder.texts()) {
    require(info.starts_with(old.substr(done, each.offset - done)));
    info.remove_prefix(each.offset - done);
    const std::string_view text = info.substr(0, info.find('\0'));
    if (text != old.substr(each.offset, each.size)) changed[each.value->begin] = {each.value, text};
    info.remove_prefix(text.size());
    done = each.offset + each.size;
  }
  require(info == old.substr(done));
  std::string bytes = lni.file.bytes;
  for (auto each = changed.rbegin(); each != changed.rend(); ++each) {
    const auto& [value, text] = each->second;
    bytes.replace(value->begin, value->end - value->begin, lni_text(text, line_end_of(lni.file.bytes)));
  }
  return bytes;
}

}  // namespace lode::wc3
