set(header ${PROJECT_SOURCE_DIR}/runtime-check/include/texture_binding.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} text)
file(CONFIGURE OUTPUT TextureBinding.inc CONTENT "R\"header(@text@)header\"\n" @ONLY)

texture_tidy_library(TextureTidyMigrate
  SOURCES
    Binders.cpp
    BindingHeader.cpp
    Conditions.cpp
    ConstantMemory.cpp
    Declarations.cpp
    Families.cpp
    Fetches.cpp
    Grouping.cpp
    Helpers.cpp
    HostCalls.cpp
    Launches.cpp
    Leftovers.cpp
    Lists.cpp
    Migration.cpp
    Passing.cpp
    Reach.cpp
    References.cpp
    RemovedApi.cpp
  LINK TextureTidyFrontend TextureTidyReport)
target_include_directories(TextureTidyMigrate PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

texture_tidy_test(MigrateTests
  SOURCES tests/DamageTest.cpp
  LINK TextureTidyMigrate TextureTidyScratch)
if(TARGET MigrateTests)
  target_compile_definitions(MigrateTests PRIVATE
    PROGRAMS="${PROJECT_SOURCE_DIR}/tests/migration/programs")
endif()
