/* Stands in for Valve's library, and writes each call to the file JOURNAL.
   Switches: NO_CLIENT, NULL_STATS, OLD (the v012 interface), SLOW (refuses the first store), BROKEN. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int stats = 42;

static void note(const char *call, const char *detail) {
    FILE *journal = fopen(JOURNAL, "a");
    fprintf(journal, "%s%s\n", call, detail);
    fclose(journal);
}

/* As the real library does, it reads through the pointer: NULL, or one cut to 32 bits, crashes. */
static bool is_stats(const int *self) { return *self == 42; }

int SteamAPI_InitFlat(char reason[1024]) {
    note("init ", getenv("SteamAppId"));
#ifdef NO_CLIENT
    strcpy(reason, "Steam is not running");
    return 1;
#else
    memset(reason, 0, 1024);
    return 0;
#endif
}

#ifdef OLD
#define ACCESSOR SteamAPI_SteamUserStats_v012
bool SteamAPI_ISteamUserStats_RequestCurrentStats(int *self) {
    note("request", "");
    return is_stats(self);
}
#else
#define ACCESSOR SteamAPI_SteamUserStats_v013
#endif

int *ACCESSOR(void) {
#if defined(NO_CLIENT) || defined(NULL_STATS)
    return NULL;
#else
    return &stats;
#endif
}

bool SteamAPI_ISteamUserStats_SetAchievement(int *self, const char *name) {
    note("set ", name);
    return is_stats(self) && strcmp(name, "unlisted") != 0;
}

bool SteamAPI_ISteamUserStats_StoreStats(int *self) {
    note("store", "");
#ifdef SLOW
    static int stores;
    if (!stores++) return false;
#endif
    return is_stats(self);
}

void SteamAPI_RunCallbacks(void) { note("callbacks", ""); }

#ifndef BROKEN
void SteamAPI_Shutdown(void) { note("shutdown", ""); }
#endif
