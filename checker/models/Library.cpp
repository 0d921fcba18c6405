// The C and C++ libraries, threads and event loops.
#include "checker/models/Effects.h"

namespace ttidy::models {
namespace {

/// An event loop draws this many frames: the second sees what the first left.
constexpr int Frames = 2;

Value allocateOnHeap(Call &C, Term Size) {
  return {allocate(C, ObjectKind::Heap, Size).Memory->Address};
}

Value allocateZeroed(Call &C) {
  Term Size = C.State.Terms.multiply(C[0].Sym, C[1].Sym);
  Value Block = allocateOnHeap(C, Size);
  C.State.fill(Block, C.State.Terms.constant(0), Size);
  return Block;
}

Value reallocate(Call &C) {
  Value Block = allocateOnHeap(C, C[1].Sym);
  C.State.copy(Block, C[0], C[1].Sym);
  return Block;
}

Value operatorNew(Call &C) {
  bool IsPlacement = C.Arguments.size() == 2 && isPointerLike(C[1].Sym) &&
                     !C.Arguments[1].PointsToConst;
  return IsPlacement ? C[1] : allocateOnHeap(C, C[0].Sym);
}

Value deallocate(Call &C) {
  for (const Target &Each : C.State.targets(C[0]))
    if (Each.In && Each.In->Kind == ObjectKind::Heap)
      Each.In->Expired = C.State.Terms.either(Each.In->Expired, Each.When);
  return {};
}

Value copyBytes(Call &C) {
  C.State.copy(C[0], C[1], C[2].Sym);
  return C[0];
}

Value setBytes(Call &C) {
  C.State.fill(C[0], C[1].Sym, C[2].Sym);
  return C[0];
}

// A string is its literal, as far as we follow it: enough for a map's key.
Value constructString(Call &C) {
  if (literal(C, C[1]).empty())
    return C.Engine.callUnknown(C.Values, C.Arguments, C.ResultType);
  C.State.store(C[0], PointerType, C[1]);
  return {};
}

Value textOfString(Call &C) {
  return C.State.recall(C[0], "text", {}, [&] {
    Value Text = allocateOnHeap(C, nullptr);
    C.State.handOver(Text, ToTheEnd, Reach::WritesAll);
    return Text;
  });
}

Value lookUpInMap(Call &C) {
  Machine &State = C.State;
  ir::Type KeyType =
      C.Arguments.size() == 2 ? C.Arguments[1].Pointee : ir::Type();
  bool IsClass = KeyType.Kind == ir::TypeKind::Aggregate;
  Value Key = State.load(C[1], IsClass ? PointerType : KeyType);
  llvm::StringRef Text = IsClass ? literal(C, Key) : "";
  if (KeyType.Size == 0 || (IsClass && Text.empty()))
    return C.Engine.callUnknown(C.Values, C.Arguments, C.ResultType);
  return State.recall(C[0], Text, {IsClass ? nullptr : Key.Sym},
                      [&] { return State.unknown(PointerType, Foreign); });
}

Value stop(Call &C) {
  C.State.Path = C.State.Terms.never();
  return {};
}

Value runEventLoop(Call &C) {
  Interpreter &Engine = C.Engine;
  auto Draw = C.State.FrameCallbacks;
  for (int Frame = 0; Frame < Frames; ++Frame) {
    for (Value Callback : C.State.InputCallbacks)
      Engine.allowForCallsOf(Callback);
    for (Value Callback : Draw)
      Engine.callBlindly(Callback);
  }
  // The loop goes on, so nothing can be said never to happen after this.
  C.State.emit(C.State.Events.Gaps);
  return {};
}

Model pure(Trait As) {
  return {[As](Call &C) { return C.State.unknown(C.ResultType, As); }};
}

Model registering(llvm::SmallVector<Value> Machine::*List, size_t Position) {
  return {[=](Call &C) {
            auto &Known = C.State.*List;
            if (llvm::none_of(
                    Known, [&](Value V) { return V.Sym == C[Position].Sym; }))
              Known.push_back(C[Position]);
            return Value();
          },
          Role::UsesDevice};
}

} // namespace

void addLibrary(ModelTable &Table) {
  addAll(Table, "malloc valloc alloca _aligned_malloc _mm_malloc",
         {[](Call &C) { return allocateOnHeap(C, C[0].Sym); }});
  addAll(Table, "aligned_alloc memalign mmap mmap64",
         {[](Call &C) { return allocateOnHeap(C, C[1].Sym); }});
  Table.add("posix_memalign", succeeding(Role::Computes, [](Call &C) {
              C.State.store(C[0], PointerType, allocateOnHeap(C, C[2].Sym));
            }));
  Table.add("calloc", {allocateZeroed});
  Table.add("realloc", {reallocate});
  for (const char *Name : {"operator new", "operator new[]", "operator_new"})
    Table.add(Name, {operatorNew});
  for (const char *Name :
       {"free", "operator delete", "operator delete[]", "operator_delete"})
    Table.add(Name, {deallocate});
  addAll(Table, "memcpy memmove",
         {copyBytes, Role::Computes, Model::OverSystemCode});
  Table.add("memset", {setBytes, Role::Computes, Model::OverSystemCode});
  Table.add("bzero", succeeding(Role::Computes, [](Call &C) {
              C.State.fill(C[0], C.State.Terms.constant(0), C[1].Sym);
            }));
  Table.add("std::basic_string::basic_string", {constructString});
  addAll(Table, "std::basic_string::c_str std::basic_string::data",
         {textOfString});
  addAll(Table,
         "std::map::operator[] std::map::at std::unordered_map::operator[] "
         "std::unordered_map::at",
         {lookUpInMap});
  // The last few leave by a long jump, which their declarations don't say.
  addAll(Table,
         "exit _exit abort __trap __assert_fail mexErrMsgTxt mexErrMsgIdAndTxt",
         {stop});
  addAll(Table, "printf fprintf puts fputs fflush perror putchar",
         pure(Foreign));
  addAll(Table,
         "atoi atol atoll atof rand getenv strlen strcmp strncmp strcasecmp "
         "strncasecmp strchr strrchr strstr",
         pure(Input));

  Table.add("pthread_create", succeeding(Role::UsesDevice, [](Call &C) {
              C.Engine.call(C[2], C[3]);
              C.State.emit(C.State.Events.Gaps);
            }));
  addAll(Table, "glutDisplayFunc glutIdleFunc",
         registering(&Machine::FrameCallbacks, 0));
  Table.add("glutTimerFunc", registering(&Machine::FrameCallbacks, 1));
  addAll(Table,
         "glutKeyboardFunc glutSpecialFunc glutMouseFunc glutMotionFunc "
         "glutReshapeFunc glutCreateMenu",
         registering(&Machine::InputCallbacks, 0));
  Table.add("glutMainLoop", {runEventLoop, Role::UsesDevice});
}

} // namespace ttidy::models
