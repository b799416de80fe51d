// The system's console and clock.
#pragma once

// Lets a Windows program, which has no console of its own, print in the one that started it.
void host_attach_console(void);

// Seconds from some moment in the past. Don't use it in game logic, which counts ticks.
double host_now(void);
