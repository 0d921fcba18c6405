#include <absent_sockets.h>

int port() { return SOCKET_PORT; }
