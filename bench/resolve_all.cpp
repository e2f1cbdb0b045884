// One full resolve: opens a map and reads every field of every object, at every level that an export lists,
// on every core.
#include <atomic>
#include <iostream>

#include "core/parallel.hpp"
#include "wc3/data/selection.hpp"

int main(int argc, char** argv) {
  using namespace lode::wc3;
  if (argc != 3) return 2;
  const auto data = ObjectData::resolve(Game(argv[1]), Map::open(argv[2]));
  const std::vector<const Object*> objects = select(data);
  std::atomic<std::size_t> values = 0, set_by_a_file = 0;
  lode::parallel_for(objects.size(), 0, {}, [&](std::size_t index, const lode::Diagnostics& /*diagnostics*/) {
    const Object& object = *objects[index];
    const std::int32_t levels = listed_levels(object);
    std::size_t read = 0, set = 0;
    for (const Field* field : object.fields()) {
      for (std::int32_t level = 1; level <= (field->has_levels ? levels : 1); ++level) {
        ++read;
        if (object.value(*field, level).origin.file != nullptr) ++set;
      }
    }
    values += read;
    set_by_a_file += set;
  });
  std::cout << values << " values, " << set_by_a_file << " of them set by a file\n";
}
