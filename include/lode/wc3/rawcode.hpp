#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace lode::wc3 {

/// The four case-sensitive bytes that name an object ('hfoo') or a field ('uhpm'). Shorter codes are padded with NULs.
class Rawcode {
 public:
  constexpr Rawcode() = default;
  /// From the number that JASS gives the code: the first character is the highest byte.
  constexpr explicit Rawcode(std::uint32_t number) : number_(number) {}
  /// From a literal, so that `"hfoo"` can be passed wherever a code is wanted.
  template <std::size_t N>
    requires(N >= 2 && N <= 5)
  constexpr Rawcode(const char (&text)[N]) : Rawcode(from_bytes({text, N - 1})) {}

  /// From at most four bytes, as files store them.
  static constexpr Rawcode from_bytes(std::string_view bytes) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      number = number << 8 | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0U);
    }
    return Rawcode(number);
  }
  /// From one to four bytes, or from what `to_string` gives.
  static std::optional<Rawcode> parse(std::string_view text);

  constexpr std::uint32_t number() const { return number_; }
  /// All four bytes, with any padding.
  std::string bytes() const;

  constexpr explicit operator bool() const { return number_ != 0; }
  constexpr auto operator<=>(const Rawcode&) const = default;

 private:
  std::uint32_t number_ = 0;
};

/// Without its padding. If a byte is not printable ASCII, it and any backslash are written as `\xNN`.
std::string to_string(Rawcode code);

enum class ObjectKind : std::uint8_t {
  unit,
  item,
  ability,
  buff,
  upgrade,
  destructable,
  doodad,
  misc,  ///< The gameplay constants: one object, whose id is `Misc`.
};

/// The seven kinds that the object editor has, which is all but `misc`.
inline constexpr std::array kObjectKinds{ObjectKind::unit,  ObjectKind::item,    ObjectKind::ability,
                                         ObjectKind::buff,  ObjectKind::upgrade, ObjectKind::destructable,
                                         ObjectKind::doodad};

/// The enumerator's own name.
std::string_view to_string(ObjectKind kind);

}  // namespace lode::wc3

template <>
struct std::hash<lode::wc3::Rawcode> {
  std::size_t operator()(lode::wc3::Rawcode code) const noexcept { return code.number(); }
};
