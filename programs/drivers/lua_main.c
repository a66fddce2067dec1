// Runs the Lua script on standard input.
#include <stdio.h>

#include "lauxlib.h"
#include "lualib.h"

int main(void) {
    lua_State *state = luaL_newstate();
    luaL_openlibs(state);
    int failed = luaL_dofile(state, NULL);
    if (failed) fprintf(stderr, "%s\n", lua_tostring(state, -1));
    lua_close(state);
    return failed;
}
