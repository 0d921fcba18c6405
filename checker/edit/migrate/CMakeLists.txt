set(header ${PROJECT_SOURCE_DIR}/runtime-check/include/texture_binding.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} text)
file(CONFIGURE OUTPUT TextureBinding.inc CONTENT "R\"header(@text@)header\"\n" @ONLY)

texture_tidy_library(TextureTidyMigrate
  SOURCES
    Grouping.cpp
    Migration.cpp
    device/Binders.cpp
    device/ConstantMemory.cpp
    device/Families.cpp
    device/Fetches.cpp
    device/Passing.cpp
    device/Reach.cpp
    host/BindingHeader.cpp
    host/HostCalls.cpp
    host/Leftovers.cpp
    host/RemovedApi.cpp
    references/Conditions.cpp
    references/Declarations.cpp
    references/Helpers.cpp
    references/Launches.cpp
    references/Lists.cpp
    references/References.cpp
  LINK TextureTidySource TextureTidyReport)
target_include_directories(TextureTidyMigrate PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

texture_tidy_test(MigrateTests
  SOURCES tests/DamageTest.cpp
  LINK TextureTidyMigrate TextureTidyScratch)
if(TARGET MigrateTests)
  target_compile_definitions(MigrateTests PRIVATE
    PROGRAMS="${PROJECT_SOURCE_DIR}/tests/migration/programs")
endif()
