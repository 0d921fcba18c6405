#include "checker/tool/lsp/Server.h"
#include "checker/base/Archive.h"
#include "checker/base/Cache.h"
#include "checker/base/Display.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/tool/RulePages.h"
#include "checker/tool/lsp/BackgroundTask.h"
#include "checker/tool/lsp/Connection.h"
#include "checker/tool/lsp/Review.h"
#include "llvm/Support/FileSystem.h"
#include <poll.h>
#include <unistd.h>

namespace ttidy::tool::lsp {

using namespace llvm;

using json::Array;
using json::Object;
using namespace llvm::lsp;

namespace {

constexpr StringLiteral FixCommand = "texture-tidy.fix";

/// Parameters that LLVM has no type for, or too strict a one.
struct AnyParams {
  json::Value Whole = nullptr;

  const json::Value &operator[](StringRef Path) const {
    return memberOf(Whole, Path);
  }
};

bool fromJSON(const json::Value &Value, AnyParams &Result, json::Path) {
  Result.Whole = Value;
  return true;
}

struct ActionParams {
  TextDocumentIdentifier File;
  Range Lines;
  bool WantsFixes = true;

  bool covers(const Remark &Each) const {
    return WantsFixes && Each.File == File.uri.file() &&
           Lines.start.line <= Each.Line && Each.Line <= Lines.end.line;
  }
};

bool fromJSON(const json::Value &Value, ActionParams &Result, json::Path At) {
  const ArrayRef<json::Value> Kinds =
      elementsOf(memberOf(Value, "context.only"));
  Result.WantsFixes = Kinds.empty() || is_contained(Kinds, json::Value("")) ||
                      is_contained(Kinds, json::Value("quickfix"));
  json::ObjectMapper Fields(Value, At);
  return Fields && Fields.map("textDocument", Result.File) &&
         Fields.map("range", Result.Lines);
}

Error fileHasChanged() {
  return make_error<LSPError>("a file has changed", ErrorCode::ContentModified);
}

/// It has no threads, since a process that has some can't safely fork.
class Server {
public:
  explicit Server(CommandLine Call) : Call(std::move(Call)) {
    Handler.method("initialize", this, &Server::initialize);
    Handler.method("shutdown", this, &Server::shutDown);
    Handler.method("textDocument/hover", this, &Server::hover);
    Handler.method("textDocument/codeAction", this, &Server::askForActions);
    Handler.method("workspace/executeCommand", this, &Server::applyFix);
    Handler.notification("initialized", this, &Server::watchFiles);
    Handler.notification("textDocument/didOpen", this, &Server::open);
    Handler.notification("textDocument/didChange", this, &Server::change);
    Handler.notification("textDocument/didClose", this, &Server::close);
    Handler.notification("textDocument/didSave", this, &Server::searchAgain);
    Handler.notification("workspace/didChangeWatchedFiles", this,
                         &Server::searchAgain);
    Handler.notification("workspace/didChangeWorkspaceFolders", this,
                         &Server::changeFolders);
    Handler.notification("$/cancelRequest", this, &Server::cancel);
  }

  /// Whether it ended as the protocol asks.
  bool run() {
    do {
      while (std::optional<Message> Next = Input.next()) {
        if (Next->Method == "exit" && !Next->Id)
          return Life == Stage::ShutDown;
        handle(std::move(*Next));
      }
      awaitInput();
    } while (Input.readMore());
    return false;
  }

private:
  enum class Stage : uint8_t { New, Serving, ShutDown };

  /// A request for actions that waits for the check.
  struct Waiting {
    json::Value Id;
    ActionParams Asked;
    Callback<json::Value> Reply;
  };

  void handle(Message Next) {
    if (!Next.Id) {
      if (Life == Stage::Serving)
        Handler.onNotify(Next.Method, std::move(Next.Params));
      return;
    }
    LatestId = *Next.Id;
    if (Life == (Next.Method == "initialize" ? Stage::New : Stage::Serving))
      Handler.onCall(Next.Method, std::move(Next.Params), LatestId);
    else
      Transport.reply(LatestId,
                      make_error<LSPError>("this request is out of turn",
                                           Life == Stage::New
                                               ? ErrorCode::ServerNotInitialized
                                               : ErrorCode::InvalidRequest));
  }

  void addFolder(const json::Value &Uri) {
    if (std::string Folder = pathOf(Uri); sys::fs::is_directory(Folder))
      Client.Folders.push_back(driver::normalizePath(Folder, "/"));
  }

  void initialize(const AnyParams &Params, Callback<json::Value> Reply) {
    Life = Stage::Serving;
    Client.Can = Abilities::read(Params.Whole);
    for (const json::Value &Each : elementsOf(Params["workspaceFolders"]))
      addFolder(memberOf(Each, "uri"));
    if (Client.Folders.empty())
      addFolder(Params["rootUri"]);
    Object Sync{{"openClose", true},
                {"change", static_cast<int>(TextDocumentSyncKind::Full)},
                {"save", true}};
    Object Folders{{"supported", true}, {"changeNotifications", true}};
    Object Offered{
        {"textDocumentSync", std::move(Sync)},
        {"hoverProvider", true},
        {"codeActionProvider", Object{{"codeActionKinds", Array{"quickfix"}}}},
        {"executeCommandProvider", Object{{"commands", Array{FixCommand}}}},
        {"workspace", Object{{"workspaceFolders", std::move(Folders)}}}};
    Reply(Object{{"serverInfo", Object{{"name", "texture-tidy"},
                                       {"version", TEXTURE_TIDY_VERSION}}},
                 {"capabilities", std::move(Offered)}});
  }

  void watchFiles(const AnyParams &) {
    if (!std::exchange(Client.Can.WatchesFiles, false))
      return;
    Array Watchers;
    for (StringRef Glob :
         {"**/*.{cu,cuh,hu,c,cc,cpp,cxx,c++,h,hh,hpp,hxx,inl,inc}",
          "**/.texture-tidy", "**/compile_commands.json"})
      Watchers.push_back(Object{{"globPattern", Glob}});
    Object Registration{
        {"id", "files"},
        {"method", "workspace/didChangeWatchedFiles"},
        {"registerOptions", Object{{"watchers", std::move(Watchers)}}}};
    ask("client/registerCapability",
        Object{{"registrations", Array{std::move(Registration)}}});
  }

  void ask(StringRef Method, Object Params) {
    Transport.call(Method, std::move(Params),
                   "texture-tidy-" + std::to_string(++Questions));
  }

  void show(MessageType Kind, StringRef Text) {
    Transport.notify("window/showMessage",
                     Object{{"type", static_cast<int>(Kind)},
                            {"message", "texture-tidy: " + validUTF8(Text)}});
  }

  void shutDown(const AnyParams &, Callback<json::Value> Reply) {
    outdate();
    Life = Stage::ShutDown;
    Reply(nullptr);
  }

  std::list<Document>::iterator findOpen(StringRef File) {
    return find_if(Client.Open, [&](const Document &Each) {
      return Each.Name.file() == File;
    });
  }

  void open(const DidOpenTextDocumentParams &Params) {
    const TextDocumentItem &Given = Params.textDocument;
    close({{Given.uri}});
    Client.Open.push_front({Given.uri, Given.text, Given.version});
  }

  void change(const AnyParams &Params) {
    const auto Known = findOpen(pathOf(Params["textDocument.uri"]));
    if (Known == Client.Open.end())
      return;
    Known->change(Params.Whole);
    Client.Open.splice(Client.Open.begin(), Client.Open, Known);
    outdate();
  }

  void close(const DidCloseTextDocumentParams &Params) {
    if (const auto Known = findOpen(Params.textDocument.uri.file());
        Known != Client.Open.end())
      Client.Open.erase(Known);
    searchAgain({});
  }

  void changeFolders(const AnyParams &Params) {
    for (const json::Value &Each : elementsOf(Params["event.removed"]))
      erase(Client.Folders,
            driver::normalizePath(pathOf(memberOf(Each, "uri")), "/"));
    for (const json::Value &Each : elementsOf(Params["event.added"]))
      addFolder(memberOf(Each, "uri"));
    searchAgain({});
  }

  void searchAgain(const AnyParams &) {
    Latest.Checked.clear();
    outdate();
  }

  void outdate() {
    Running.reset();
    IsOutdated = true;
    for (Waiting &Each : std::exchange(Requests, {}))
      Each.Reply(fileHasChanged());
  }

  /// Not every editor tells of a closed file's change, and none does at once.
  void compareWithDisk() {
    if (!IsOutdated && !all_of(Latest.Read, std::mem_fn(&Stamp::holds)))
      searchAgain({});
  }

  void cancel(const AnyParams &Params) {
    auto Found = find_if(
        Requests, [&](const Waiting &Each) { return Each.Id == Params["id"]; });
    if (Found == Requests.end())
      return;
    Found->Reply(
        make_error<LSPError>("cancelled", ErrorCode::RequestCancelled));
    Requests.erase(Found);
  }

  void hover(const TextDocumentPositionParams &Params,
             Callback<json::Value> Reply) {
    const Position At = Params.position;
    for (const Remark &Each : Latest.Remarks)
      if (std::optional<StringRef> Page = findRulePage(Each.Rule);
          Page && Each.File == Params.textDocument.uri.file() &&
          Each.Line == At.line && Each.First <= At.character &&
          At.character < Each.End) {
        Reply(Object{
            {"contents", MarkupContent{MarkupKind::Markdown, Page->str()}}});
        return;
      }
    Reply(nullptr);
  }

  void askForActions(const ActionParams &Asked, Callback<json::Value> Reply) {
    compareWithDisk();
    answerOrWait({LatestId, Asked, std::move(Reply)});
  }

  void answerOrWait(Waiting Request) {
    auto Covered = make_filter_range(Latest.Remarks, [&](const Remark &Each) {
      return Request.Asked.covers(Each);
    });
    if (IsOutdated || (Running && !Covered.empty())) {
      Requests.push_back(std::move(Request));
      return;
    }
    Array Actions;
    for (const Remark &Each : Covered)
      for (const Offer &Offered : Each.Offers)
        if (Offered.Obstacle.empty() || Client.Can.ShowsDisabledActions)
          Actions.push_back(actionFor(Each, Offered));
        else if (ShownObstacles.insert(Offered.Obstacle).second)
          show(MessageType::Warning, "left out a fix: " + Offered.Obstacle);
    Request.Reply(std::move(Actions));
  }

  static Object actionFor(const Remark &About, const Offer &Offered) {
    Object Action{
        {"title", Offered.Title},
        {"kind", "quickfix"},
        {"isPreferred", Offered.IsPreferred},
        {"diagnostics", Array{cantFail(json::parse(About.Diagnostic))}}};
    if (!Offered.Obstacle.empty())
      Action["disabled"] = Object{{"reason", Offered.Obstacle}};
    else if (Offered.NewFiles.empty())
      Action["edit"] = cantFail(json::parse(Offered.Edit));
    else
      Action["command"] = Object{{"title", Offered.Title},
                                 {"command", FixCommand},
                                 {"arguments", Array{digest(Offered.Edit)}}};
    return Action;
  }

  /// For an editor that can't create a file.
  void applyFix(const AnyParams &Params, Callback<json::Value> Reply) {
    const ArrayRef<json::Value> Arguments = elementsOf(Params["arguments"]);
    if (Params["command"] != FixCommand || Arguments.size() != 1) {
      Reply(make_error<LSPError>("no such command", ErrorCode::InvalidParams));
      return;
    }
    compareWithDisk();
    const Offer *Chosen = nullptr;
    for (const Remark &Each : Latest.Remarks)
      for (const Offer &Offered : Each.Offers)
        if (!Offered.NewFiles.empty() && Arguments[0] == digest(Offered.Edit))
          Chosen = &Offered;
    if (IsOutdated || !Chosen) {
      Reply(fileHasChanged());
    } else if (Error E = writeOutputs(Chosen->NewFiles)) {
      Reply(make_error<LSPError>(validUTF8(toString(std::move(E))),
                                 ErrorCode::RequestFailed));
    } else {
      ask("workspace/applyEdit",
          Object{{"label", Chosen->Title},
                 {"edit", cantFail(json::parse(Chosen->Edit))}});
      Reply(nullptr);
      searchAgain({});
    }
  }

  /// A check starts only when no message waits, so a burst of edits makes one.
  void awaitInput() {
    while (true) {
      const bool IsDue = IsOutdated && !Running && Life == Stage::Serving;
      pollfd Sources[] = {{STDIN_FILENO, POLLIN, 0},
                          {Running ? Running->descriptor() : -1, POLLIN, 0}};
      poll(Sources, std::size(Sources), IsDue ? 0 : -1);
      if (Sources[0].revents)
        return;
      if (IsDue)
        Running.emplace([&](BackgroundTask::Sender Send) {
          review(Call, Client, Latest.Checked,
                 [&](const Review &Result) { Send(encode(Result)); });
        });
      if (Running && (Running->descriptor() < 0 || Sources[1].revents))
        receive(*Running);
    }
  }

  void receive(BackgroundTask &From) {
    const bool HasEnded = !From.readMore();
    bool HasNews = HasEnded;
    while (std::optional<std::string> Bytes = From.next()) {
      accept(decode<Review>(*Bytes).value_or(Review()));
      HasNews = true;
    }
    if (HasEnded) {
      if (IsOutdated)
        accept({"the check ended without a result"});
      Running.reset();
    }
    if (!HasNews || Requests.empty())
      return;
    compareWithDisk();
    for (Waiting &Each : std::exchange(Requests, {}))
      answerOrWait(std::move(Each));
  }

  void accept(Review Result) {
    if (!Result.Refusal.empty()) {
      if (Result.Refusal != Latest.Refusal)
        show(MessageType::Error, Result.Refusal);
      Result.Checked.clear();
    }
    if (std::exchange(IsOutdated, false))
      publish(Result.Remarks);
    Latest = std::move(Result);
  }

  void publish(ArrayRef<Remark> New) {
    // An empty list clears what a file had.
    std::map<StringRef, Array> ByFile;
    for (const Remark &Each : Latest.Remarks)
      ByFile.try_emplace(Each.File);
    for (const Document &Each : Client.Open)
      ByFile.try_emplace(Each.Name.file());
    for (const Remark &Each : New)
      ByFile[Each.File].push_back(cantFail(json::parse(Each.Diagnostic)));
    for (auto &[File, Diagnostics] : ByFile) {
      Object Params{{"diagnostics", std::move(Diagnostics)}};
      if (const auto Buffer = findOpen(File); Buffer != Client.Open.end()) {
        Params["uri"] = Buffer->Name;
        Params["version"] = Buffer->Version;
      } else if (auto Uri = expectedToOptional(URIForFile::fromFile(File))) {
        Params["uri"] = Uri->uri().str();
      } else {
        continue;
      }
      Transport.notify("textDocument/publishDiagnostics", std::move(Params));
    }
  }

  CommandLine Call;
  JSONTransport Transport{stdin, outs()};
  MessageHandler Handler{Transport};
  Connection Input{Transport};
  Stage Life = Stage::New;
  /// LLVM doesn't tell a handler its request's id.
  json::Value LatestId = nullptr;
  unsigned Questions = 0;
  Editor Client;
  /// It goes on to plan the fixes when the findings are published.
  std::optional<BackgroundTask> Running;
  std::list<Waiting> Requests;
  Review Latest;
  bool IsOutdated = false;
  std::set<std::string> ShownObstacles;
};

} // namespace

ExitStatus serve(CommandLine Call) {
  // The protocol asks for 1 if the editor ends it without a shutdown.
  return Server(std::move(Call)).run() ? Finished : WarningsWereErrors;
}

} // namespace ttidy::tool::lsp
