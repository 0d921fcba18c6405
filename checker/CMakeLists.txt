foreach(part ir cuda frontend analysis models report driver tool)
  add_subdirectory(${part})
endforeach()
