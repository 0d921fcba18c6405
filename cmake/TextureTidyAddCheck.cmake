# texture_tidy_add_check(TARGET... [ALL] [OPTIONS option...])
#
# Adds the target <first TARGET>-texture-tidy, which analyses the sources of all
# the TARGETs together with their own flags. texture-tidy-check runs every such
# target. With ALL, the default build does too.
function(texture_tidy_add_check first)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ALL" "" "OPTIONS")
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    message(FATAL_ERROR
      "texture_tidy_add_check needs a generator that writes compile_commands.json")
  endif()

  set(paths "")
  foreach(target IN ITEMS ${first} ${arg_UNPARSED_ARGUMENTS})
    if(NOT TARGET ${target})
      message(FATAL_ERROR "texture_tidy_add_check: there is no target '${target}'")
    endif()
    get_target_property(aliased ${target} ALIASED_TARGET)
    if(aliased)
      set(target ${aliased})
    endif()
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS ON)
    get_target_property(folder ${target} SOURCE_DIR)
    # Generator expressions, so that sources added later count too.
    set(sources "$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},SOURCES>>")
    set(sources "$<FILTER:${sources},INCLUDE,[.](cu|CU|c|C|cc|cpp|cxx|c[+][+])$>")
    set(relative "$<FILTER:${sources},EXCLUDE,^/>")
    list(APPEND paths "$<FILTER:${sources},INCLUDE,^/>"
      "$<$<BOOL:${relative}>:${folder}/$<JOIN:${relative},$<SEMICOLON>${folder}/>>")
  endforeach()

  string(REPLACE "::" "-" name ${first}-texture-tidy)
  set(all "")
  if(arg_ALL)
    set(all ALL)
  endif()
  add_custom_target(${name} ${all}
    COMMAND TextureTidy::texture-tidy -p ${CMAKE_BINARY_DIR} ${arg_OPTIONS} ${paths}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Checking ${first} with texture-tidy"
    COMMAND_EXPAND_LISTS VERBATIM)
  if(NOT TARGET texture-tidy-check)
    add_custom_target(texture-tidy-check)
  endif()
  add_dependencies(texture-tidy-check ${name})
endfunction()
