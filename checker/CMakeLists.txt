foreach(part ir cuda frontend analysis models report driver tool plugin)
  add_subdirectory(${part})
endforeach()
