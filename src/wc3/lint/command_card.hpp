// The buttons that a player sees for a unit. No data file says which abilities have one or can be cast, so that is
// read from the game's own profile for the ability: whether it was given a place and an icon, and a hotkey.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3::lint {

inline constexpr std::int32_t kCardColumns = 4;
inline constexpr std::int32_t kCardRows = 3;

struct Button {
  const Object* object = nullptr;  ///< Null for a command of the game's own, such as Move.
  std::string_view command{};
  std::int32_t x = 0, y = 0;
  std::string hotkey{};         ///< In upper case. Empty for a button that cannot be pressed.
  const Field* list = nullptr;  ///< The owner's field that puts it there.
  Origin place_origin{}, hotkey_origin{};

  /// "A000 (Tidal Lash)", or "Move".
  std::string name() const;
  /// Its id, or its command.
  std::string key() const;
};

enum class Menu : std::uint8_t { main, build, learn, book };

struct CommandCard {
  Menu menu;
  const Object* owner;  ///< A unit, or a spell book.
  std::vector<Button> buttons{};

  /// "its build menu".
  std::string_view name() const;
};

class CommandCards {
 public:
  /// Both arguments must outlive it.
  CommandCards(const ObjectData& data, const ObjectData& game_alone);

  /// Of a unit or a spell book. Hidden buttons are left out.
  std::vector<CommandCard> of(const Object& owner) const;

  bool has_button(const Object& ability) const;
  bool is_cast(const Object& ability) const;
  /// The stock ability that it is based on, if that has `key` in its profile. Otherwise null.
  const Object* model(const Object& ability, std::string_view key) const;

 private:
  void add_command(CommandCard& card, std::string_view name) const;
  void add_commands(CommandCard& card) const;
  void add_list(CommandCard& card, std::string_view column) const;

  const ObjectData& data_;
  const ObjectData& game_alone_;
  Dictionary commands_;
};

bool is_spell_book(const Object& object);

}  // namespace lode::wc3::lint
