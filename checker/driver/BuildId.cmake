# Writes to OUTPUT a hash of the FRONTEND libraries and one of the ENGINE's. The
# cache is keyed on them, so a change to the rules keeps the cached IR.
set(text "")
foreach(part FRONTEND ENGINE)
  set(hashes ${VERSION})
  foreach(library IN LISTS ${part})
    file(SHA1 ${library} hash)
    string(APPEND hashes ${hash})
  endforeach()
  string(SHA1 id "${hashes}")
  string(APPEND text "#define TEXTURE_TIDY_${part}_ID \"${id}\"\n")
endforeach()
file(WRITE ${OUTPUT} "${text}")
