# Makes the plain comment at the top of a header its description for Doxygen, with any indented lines as code.
1,/^#pragma once/ {
  s|^//   |///     |
  s|^//\( \|$\)|///\1|
  1s|^///|/// @file\n///|
}
# Doxygen does not know the namespace that this is declared in.
/^struct std::hash/,/^};/d
/^template <>$/d
