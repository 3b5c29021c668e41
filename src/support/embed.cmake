# Writes the FILES under ROOT into one C++ source, OUTPUT, so that the binary runs from anywhere.
list(LENGTH FILES count)
file(WRITE ${OUTPUT} "#include <array>\n#include \"millstack/support/assets.hpp\"\n"
     "std::span<const millstack::Asset> millstack::all_assets() {\n"
     "static constexpr std::array<Asset, ${count}> assets{{\n")
foreach(name IN LISTS FILES)
  file(SIZE ${ROOT}/${name} size)
  file(READ ${ROOT}/${name} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  file(APPEND ${OUTPUT} "{\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(APPEND ${OUTPUT} "}};\nreturn assets;\n}\n")
