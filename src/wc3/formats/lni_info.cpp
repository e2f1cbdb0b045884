// w3x2lni names the sections and keys of w3i.ini in the language that it runs in.
#include <fmt/format.h>

#include <array>
#include <bit>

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

class InfoBuilder {
 public:
  explicit InfoBuilder(const LniFile& lni) : lni_(lni) {}

  std::string build() && {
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
    return std::move(out_);
  }

 private:
  static constexpr InfoName kMap{"map", "地图"};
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
    const std::string& text = value(name).text;
    out_ += text.substr(0, text.find('\0')) + '\0';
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

  void put_settings() {
    const char tileset = (value({"map_main_ground", "地形类型"}).text + 'L').front();
    enter({"config", "选项"});
    append_u32(out_, flags());
    out_ += tileset;
    skip(version_ >= 23 ? 8 : 7);  // The loading screen.
    put(version_ >= 23 ? integer({"game_data_setting", "使用的游戏数据设置"}) : 0);
    skip(version_ >= 23 ? 30 : 3);  // The prologue, and then the fog, sound, light and water.
    if (version_ >= 25) skip(4);    // The weather.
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

  const LniFile& lni_;
  const LniValue absent_{};
  const LniSection* section_ = nullptr;
  std::int32_t version_ = 0;
  std::string out_;
};

}  // namespace

std::string read_lni_info(const LniFile& lni) { return InfoBuilder(lni).build(); }

}  // namespace lode::wc3
