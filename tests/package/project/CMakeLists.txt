# A user's project. Its fault shows only if both targets are analysed together,
# with their include paths and macros. It is checked, never compiled.
cmake_minimum_required(VERSION 3.25)
project(Heat CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(TextureTidy GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(TextureTidy)
else()
  find_package(TextureTidy 0.1 REQUIRED)
endif()

add_subdirectory(kernels)
add_executable(heat)
target_link_libraries(heat PRIVATE Heat::kernels)
texture_tidy_add_check(heat Heat::kernels OPTIONS --warnings-as-errors=*)

target_sources(heat PRIVATE src/main.cpp)
target_compile_definitions(heat PRIVATE $<$<BOOL:${IN_PLACE}>:IN_PLACE>)
