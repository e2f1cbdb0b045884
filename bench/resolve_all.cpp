// One full resolve: opens a map and reads every field of every object, at every level that an export lists.
#include <iostream>

#include "wc3/data/selection.hpp"

int main(int argc, char** argv) {
  using namespace lode::wc3;
  if (argc != 3) return 2;
  const auto data = ObjectData::resolve(Game(argv[1]), Map::open(argv[2]));
  std::size_t values = 0;
  std::size_t set_by_a_file = 0;
  for (const ObjectKind kind : kObjectKinds) {
    for (const Object& object : data.objects(kind)) {
      const std::int32_t levels = listed_levels(object);
      for (const Field* field : object.fields()) {
        for (std::int32_t level = 1; level <= (field->has_levels ? levels : 1); ++level) {
          ++values;
          if (object.value(*field, level).origin.file != nullptr) ++set_by_a_file;
        }
      }
    }
  }
  std::cout << values << " values, " << set_by_a_file << " of them set by a file\n";
}
