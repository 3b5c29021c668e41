cmake_minimum_required(VERSION 3.22)
project(millstack VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Kaos and Nine Men's Morris in the terminal")

option(MILLSTACK_WERROR "Treat compiler warnings as errors" OFF)
option(MILLSTACK_REQUIRE_TESTS "Fail, rather than leave the tests out, if their libraries are missing" OFF)
set(MILLSTACK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Half of a build is spent on headers and their templates, so sources are compiled in batches. A layer can be compiled
# without waiting for the layers that it uses.
option(CMAKE_UNITY_BUILD "Compile several sources as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32 CACHE STRING "How many sources to compile as one; 0 for all of a target's")
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# Spots and counts are ints that index arrays everywhere, so sign conversions are allowed.
# Designated initialisers leave out the fields whose default is wanted.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(MILLSTACK_WERROR)
  add_compile_options(-Werror)
endif()
# For code whose speed doesn't matter, and which is slow to optimise.
set(MILLSTACK_QUICK_BUILD -Og CACHE STRING "How to optimise code whose speed does not matter")
if(MILLSTACK_SANITIZE)
  set(MILLSTACK_QUICK_BUILD -O0)
  add_compile_options(-fsanitize=${MILLSTACK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MILLSTACK_SANITIZE})
endif()

find_package(Threads REQUIRED)

# Before release 20, libc++ has std::jthread only as an experiment.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__cpp_lib_jthread version HAVE_JTHREAD)
  if(NOT HAVE_JTHREAD)
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
  endif()
endif()

add_subdirectory(src)
add_subdirectory(assets/packaging)

enable_testing()
add_subdirectory(tests)
