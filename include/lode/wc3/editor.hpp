// Changing a map's object data.
//
//   Editor editor(data);
//   editor.create(data.object("AHbz")).set("Name", "Hailstorm").set("Damage", 45, 2);
//   editor.save("Siege2.w3x");
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "lode/overwrite.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// Text given to a numeric field must be a number.
using NewValue = std::variant<std::int32_t, double, std::string>;

/// A field without levels whose type the compiler checks. It needs no game data.
template <class T>
struct TypedField {
  Rawcode code;
};

/// The art fields of an ability.
namespace ability_art {
using List = std::vector<std::string>;
inline constexpr TypedField<List> kAnimations{"aani"};
inline constexpr TypedField<std::int32_t> kButtonX{"abpx"}, kButtonY{"abpy"};
inline constexpr TypedField<std::int32_t> kOffButtonX{"aubx"}, kOffButtonY{"auby"};
inline constexpr TypedField<std::int32_t> kResearchButtonX{"arpx"}, kResearchButtonY{"arpy"};
inline constexpr TypedField<List> kEffect{"aeat"}, kAreaEffect{"aaea"};
inline constexpr TypedField<List> kCasterEffect{"acat"}, kCasterAttach{"acap"}, kCasterAttach1{"aca1"};
inline constexpr TypedField<std::int32_t> kCasterAttachCount{"acac"};
inline constexpr TypedField<List> kSpecialEffect{"asat"}, kSpecialAttach{"aspt"};
inline constexpr TypedField<List> kTargetEffect{"atat"}, kTargetAttach0{"ata0"}, kTargetAttach1{"ata1"};
inline constexpr TypedField<List> kTargetAttach2{"ata2"}, kTargetAttach3{"ata3"}, kTargetAttach4{"ata4"};
inline constexpr TypedField<List> kTargetAttach5{"ata5"};
inline constexpr TypedField<std::int32_t> kTargetAttachCount{"atac"};
inline constexpr TypedField<std::string> kIcon{"aart"}, kOffIcon{"auar"}, kResearchIcon{"arar"};
inline constexpr TypedField<List> kLightning{"alig"}, kMissileArt{"amat"};
inline constexpr TypedField<double> kMissileArc{"amac"};
inline constexpr TypedField<bool> kMissileHoming{"amho"};
inline constexpr TypedField<std::int32_t> kMissileSpeed{"amsp"};
}  // namespace ability_art

namespace detail {
struct EditorState;
}

/// An object that is being changed. A handle: it is valid as long as its `Editor`.
class Draft {
 public:
  Rawcode id() const { return id_; }
  /// With any change made so far.
  std::int32_t levels() const;

  /// `field` is a code, a column or a label. Without a `level`, every level that the object has by now.
  /// Throws `Error` for a value of the wrong type, or one that the field does not offer, such as an unknown race. A
  /// number outside the editor's range draws a warning. Text that the map has in other languages keeps those.
  Draft& set(std::string_view field, const NewValue& value, std::optional<std::int32_t> level = std::nullopt);

  template <class T>
  Draft& set(TypedField<T> field, const std::type_identity_t<T>& value) {
    return set_by_code(field.code, stored(value));
  }

  /// Removes the map's edits to a field, so that the value beneath returns.
  Draft& reset(std::string_view field, std::optional<std::int32_t> level = std::nullopt);
  /// The same for every field.
  Draft& reset();

 private:
  friend class Editor;
  Draft(detail::EditorState& state, const Object& like, Rawcode id) : state_(&state), like_(&like), id_(id) {}

  static NewValue stored(const NewValue& value) { return value; }
  static NewValue stored(bool flag) { return flag ? 1 : 0; }
  static NewValue stored(std::int32_t number) { return number; }
  static NewValue stored(double number) { return number; }
  static NewValue stored(const std::vector<std::string>& list);
  Draft& set_by_code(Rawcode code, const NewValue& value);

  detail::EditorState* state_;
  const Object* like_;  // The object itself, or for a new one what it was copied from.
  Rawcode id_;
};

/// Collects changes to the map that `data` was resolved from. Whatever it does not change keeps its bytes.
class Editor {
 public:
  explicit Editor(const ObjectData& data, Diagnostics diagnostics = {});
  Editor(Editor&&) noexcept;
  Editor& operator=(Editor&&) noexcept;
  ~Editor();

  /// `object` belongs to the editor's data, as in the next two.
  Draft edit(const Object& object);
  /// A custom object. Without an `id` it gets the next that nothing has or refers to. A copy of a custom object takes
  /// its edits along.
  Draft create(const Object& base, Rawcode id = {});
  /// Only a custom object can be removed. By the time of saving, nothing may use it any more.
  void remove(const Object& object);

  /// Throws `Refusal`, listing the uses, if the map as it now stands uses an object that was removed. `save` calls it
  /// unless it is forced.
  void check_removals() const;

  /// The map as it now stands, to resolve again.
  Map map() const;

  /// `path` is an archive, a folder or an object file, and may be the map's own. A failure leaves it as it was.
  /// Throws `Refusal` rather than replace something else, or a map that holds work which this one lacks.
  void save(const std::filesystem::path& path, Overwrite overwrite = Overwrite::safely) const;

 private:
  friend detail::EditorState;
  std::unique_ptr<detail::EditorState> state_;
};

}  // namespace lode::wc3
