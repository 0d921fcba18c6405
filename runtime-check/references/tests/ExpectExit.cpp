// usage: expect-exit STATUS PROGRAM
// Runs a GPU program and checks its exit status. With no GPU it exits with 77,
// which CTest is told means "skipped".
#include <cuda_runtime.h>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <string>

int main(int Count, char **Arguments) {
  if (Count != 3) {
    std::fputs("usage: expect-exit STATUS PROGRAM\n", stderr);
    return 2;
  }
  int Devices = 0;
  if (cudaError_t Code = cudaGetDeviceCount(&Devices)) {
    std::printf("skipped, no GPU: %s\n", cudaGetErrorString(Code));
    return 77;
  }
  pid_t Child = 0;
  int Status = 0;
  if (posix_spawn(&Child, Arguments[2], nullptr, nullptr, Arguments + 2,
                  environ) != 0 ||
      waitpid(Child, &Status, 0) != Child || !WIFEXITED(Status)) {
    std::printf("%s did not run to its end\n", Arguments[2]);
    return 1;
  }
  std::printf("exit status %d, expected %s\n", WEXITSTATUS(Status),
              Arguments[1]);
  return std::to_string(WEXITSTATUS(Status)) == Arguments[1] ? 0 : 1;
}
