foreach(part ir cuda frontend analysis models report config driver tool plugin)
  add_subdirectory(${part})
endforeach()
