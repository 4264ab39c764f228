/* Writers of the files that are made from the programs' own tables. Each prints to standard output. */
#pragma once

void describe_commands_as_man(void);
void describe_settings_as_man(void);
void describe_settings_as_markdown(void);

void complete_for_bash(void);
void complete_for_zsh(void);
void complete_for_fish(void);
