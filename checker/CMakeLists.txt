foreach(part base ir cuda source ledger frontend symbolic program trace exec models
    query check report edit/fix edit/migrate config driver tool plugin)
  add_subdirectory(${part})
endforeach()
