# Writes a C++ source, OUTPUT, that holds the FILES under ROOT, so that the binary runs from anywhere.
# The assembler reads them: a compiler needs many seconds for megabytes of string literals.
if(CMAKE_HOST_APPLE)
  set(section "__TEXT,__const")
else()
  set(section ".rodata")
endif()

set(definitions "")
set(entries "")
foreach(name IN LISTS FILES)
  file(SIZE ${ROOT}/${name} size)
  string(MAKE_C_IDENTIFIER "millstack_asset_${name}" label)
  string(APPEND definitions "asm(R\"(.pushsection ${section}\n.balign 64\n${label}: .incbin \"${ROOT}/${name}\"\n"
         ".byte 0\n.popsection)\");\n"
         "extern const char ${label}[] asm(\"${label}\") __attribute__((visibility(\"hidden\")));\n"
         "asm(\".globl ${label}\");\n")
  string(APPEND entries "{\"${name}\", {${label}, ${size}}},\n")
endforeach()

list(LENGTH FILES count)
file(WRITE ${OUTPUT} "#include <array>\n#include \"millstack/support/assets.hpp\"\n${definitions}"
     "std::span<const millstack::Asset> millstack::all_assets() {\n"
     "static constexpr std::array<Asset, ${count}> assets{{\n${entries}}};\nreturn assets;\n}\n")
