#include "wc3/data/find_game.hpp"

#include <array>

#include "archive/casc/build.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/platform.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "core/wine.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr auto kRegistryClues = std::to_array<platform::RegistryValue>({
    {false, R"(Software\WOW6432Node\Microsoft\Windows\CurrentVersion\Uninstall\Warcraft III)", "InstallLocation"},
    {false, R"(Software\Microsoft\Windows\CurrentVersion\Uninstall\Warcraft III)", "InstallLocation"},
    {true, R"(Software\Blizzard Entertainment\Warcraft III)", "InstallPath"},
});

std::uint64_t read_varint(Reader& in) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const std::uint8_t byte = in.u8("a number");
    value |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) break;
  }
  return value;
}

/// The texts or messages in field `number` of a Protocol Buffers message.
std::vector<std::string_view> message_fields(const File& file, std::string_view message, std::uint64_t number) {
  enum WireType : std::uint8_t { varint = 0, fixed64 = 1, bytes = 2, fixed32 = 5 };
  std::vector<std::string_view> found;
  for (Reader in(file.location(), message); in.left() > 0;) {
    const std::uint64_t tag = read_varint(in);
    const std::uint64_t type = tag % 8;
    if (type == varint) {
      read_varint(in);
    } else if (type == bytes) {
      const std::string_view value = in.take(read_varint(in), "a field");
      if (tag / 8 == number) found.push_back(value);
    } else if (type == fixed64 || type == fixed32) {
      in.take(type == fixed64 ? 8 : 4, "a number");
    } else {
      in.fail(in.position(), "a field is of an unknown type");
    }
  }
  return found;
}

/// Windows itself, a Wine prefix, or macOS.
struct System {
  std::string where;  ///< Empty, or " of the Wine prefix ...".
  std::function<std::optional<std::string>(const platform::RegistryValue&)> registry;
  std::function<fs::path(const std::string&)> local_path;
  std::string shared_data;
  std::vector<std::string> program_folders;
};

System own_system() {
  const auto variable = [](const char* name, const char* otherwise) {
    return platform::environment(name).value_or(otherwise);
  };
  return {"",
          platform::registry_text,
          to_path,
          variable("ProgramData", "/Users/Shared"),
          {variable("ProgramFiles(x86)", "/Applications"), variable("ProgramFiles", "/Applications")}};
}

System wine_system(const WinePrefix& prefix) {
  return {" of the Wine prefix " + to_text(prefix.folder),
          [prefix](const platform::RegistryValue& value) { return prefix.registry_text(value); },
          [prefix](const std::string& path) { return prefix.local_path(path); },
          "C:/ProgramData",
          {"C:/Program Files (x86)", "C:/Program Files"}};
}

bool holds_game(const fs::path& folder) {
  if (folder.empty()) return false;
  const auto build = casc::find_build(folder, "w3");
  return build ? build->product == "w3" || build->product.empty() : find_entry(folder, "War3.mpq").has_value();
}

void add_games(const System& system, std::vector<FoundGame>& games, const Diagnostics& diagnostics) {
  const auto follow = [&](const char* clue, const std::function<std::vector<std::string>()>& folders) {
    try {
      for (const std::string& text : folders()) {
        const fs::path folder = system.local_path(text);
        const auto is_it = [&](const FoundGame& game) { return is_same_place(game.folder, folder); };
        if (std::ranges::none_of(games, is_it) && holds_game(folder)) games.push_back({folder, clue + system.where});
      }
    } catch (const Error& error) {
      // Nobody named this place, so what is wrong there must not stop a command.
      diagnostics.warn(error.location(), problem_of(error));
    }
  };
  for (const platform::RegistryValue& value : kRegistryClues)
    follow("the registry", [&] { return std::vector{system.registry(value).value_or("")}; });
  follow("Battle.net's list", [&] {
    const fs::path list = system.local_path(system.shared_data + "/Battle.net/Agent/product.db");
    return is_file(list) ? read_product_list(read_file(list)) : std::vector<std::string>();
  });
  for (const std::string& programs : system.program_folders)
    follow("the usual folder", [&] { return std::vector{programs + "/Warcraft III"}; });
}

}  // namespace

std::vector<std::string> read_product_list(const File& file) {
  std::vector<std::string> folders;
  for (const std::string_view install : message_fields(file, file.bytes, 1)) {
    if (std::ranges::count(message_fields(file, install, 2), "w3") == 0) continue;
    for (const std::string_view settings : message_fields(file, install, 3)) {
      for (const std::string_view folder : message_fields(file, settings, 1)) folders.emplace_back(valid_utf8(folder));
    }
  }
  return folders;
}

std::vector<FoundGame> find_games(const Diagnostics& diagnostics) {
  std::vector<FoundGame> games;
  add_games(own_system(), games, diagnostics);
  for (const WinePrefix& prefix : wine_prefixes()) add_games(wine_system(prefix), games, diagnostics);
  return games;
}

}  // namespace lode::wc3
