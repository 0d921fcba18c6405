-- Prints what a user sees: the finding, its page, and the buffer after the fix.
local patience = 60000

local function ask(method, params)
  params.textDocument = { uri = vim.uri_from_bufnr(0) }
  local _, reply = next(vim.lsp.buf_request_sync(0, method, params, patience))
  return reply.result
end

local function await_findings(count)
  assert(vim.wait(patience, function() return #vim.diagnostic.get(0) == count end))
end

local function session()
  local server = { cmd = { os.getenv("TEXTURE_TIDY"), "--lsp" }, root_dir = vim.fn.getcwd() }
  if vim.lsp.start then
    vim.lsp.start(server)
  else
    vim.lsp.buf_attach_client(0, vim.lsp.start_client(server))
  end
  await_findings(1)
  local found = vim.diagnostic.get(0)[1]
  io.write(found.lnum + 1, ":", found.col + 1, " ", found.code or found.user_data.lsp.code, "\n")

  local at = { line = found.lnum, character = found.col }
  io.write(ask("textDocument/hover", { position = at }).contents.value:match("[^\n]*"), "\n")

  local actions = ask("textDocument/codeAction",
    { range = { start = at, ["end"] = at }, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(actions[1].edit, "utf-16")
  io.write(vim.fn.getline(19), "\n")
  await_findings(0)
  io.write("no findings\n")
end

local succeeded, reason = pcall(session)
if not succeeded then
  io.stderr:write(reason)
end
vim.cmd("qall!")
