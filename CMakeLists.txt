cmake_minimum_required(VERSION 3.25)
project(TextureTidy VERSION 0.2.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

option(TEXTURE_TIDY_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TEXTURE_TIDY_WERROR "Make compiler warnings errors" OFF)
option(TEXTURE_TIDY_FUZZERS
  "Build the libFuzzer targets, and all else with ASan and UBSan" OFF)

# A project that fetches this one runs it, and doesn't debug it. So whatever its
# build type, that type's flags give way to those of Release in this folder.
if(NOT PROJECT_IS_TOP_LEVEL)
  string(APPEND CMAKE_CXX_FLAGS " ${CMAKE_CXX_FLAGS_RELEASE}")
  foreach(type IN ITEMS ${CMAKE_BUILD_TYPE} ${CMAKE_CONFIGURATION_TYPES})
    string(TOUPPER ${type} type)
    set(CMAKE_CXX_FLAGS_${type} "")
  endforeach()
endif()

if(TEXTURE_TIDY_FUZZERS)
  add_compile_options(-g -fsanitize=fuzzer-no-link,address,undefined
    -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/Libraries.cmake)
if(TEXTURE_TIDY_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
endif()

# A project that fetches this one builds only what it uses, and installs none of
# it.
set(on_demand "")
if(NOT PROJECT_IS_TOP_LEVEL)
  set(on_demand EXCLUDE_FROM_ALL)
endif()
add_subdirectory(checker ${on_demand})
add_subdirectory(rules ${on_demand})
if(TEXTURE_TIDY_PORTABLE)
  include(cmake/Portable.cmake)
endif()
add_executable(TextureTidy::texture-tidy ALIAS texture-tidy)
include(cmake/TextureTidyAddCheck.cmake)
include(runtime-check/references/Target.cmake)

find_package(CUDAToolkit QUIET)
if(CUDAToolkit_FOUND)
  add_subdirectory(runtime-check ${on_demand})
else()
  message(STATUS "There is no CUDA toolkit, so the sanitizer is left out")
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()
if(TEXTURE_TIDY_TESTS)
  add_subdirectory(tests)
endif()
if(TEXTURE_TIDY_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
