#include "base/settings.h"
#include "base/text.h"
#include "base/version.h"
#include "cli/commands.h"
#include "packaging/describe/describe.h"

#include <string.h>

static const char settings_syntax[] =
    "A setting is a line `name = value` in the file that `--config` names, or the variable `CHECKPOST_NAME`, which\n"
    "wins. A `#` that starts a word, outside quotes, starts a comment. A secret can instead be read from the file\n"
    "that `name_file` gives, and a program reads only the secrets that it needs. An unknown name or a bad value\n"
    "stops start-up, with the name. Sizes take B, KiB, MiB, GiB or TiB, durations take ms, s, m, h or d, and a list\n"
    "has commas or spaces.";

/* Text for roff, with what stands between backquotes in bold. */
static void print_roff(const char *text)
{
    bool is_bold = false;

    for (const char *at = text; *at; at++) {
        if ((at == text || at[-1] == '\n') && (*at == '.' || *at == '\''))
            fputs("\\&", stdout);
        if (*at == '`')
            fputs((is_bold = !is_bold) ? "\\fB" : "\\fR", stdout);
        else if (text_has_prefix(at, "…"))
            at += printf("...") - 1; /* as many bytes */
        else if (*at == '-' || *at == '\\')
            fputs(*at == '-' ? "\\-" : "\\e", stdout);
        else if (*at == '\n' && at[1] == '\n')
            fputs("\n.sp", stdout);
        else if (*at != '\n' || at[1])
            putchar(*at);
    }
    putchar('\n');
}

static void print_heading(const char *name, int section, const char *purpose)
{
    printf(".TH %s %d \"\" \"Checkpost " CHECKPOST_VERSION "\"\n.nh\n.ad l\n.SH NAME\n%s \\- %s\n", name, section, name,
           purpose);
}

static void print_command(const struct command *command)
{
    printf(".SS \"%s%s%s\"\n", command->name, *command->operands ? " " : "", command->operands);
    print_roff(command->summary);
    if (command->details) {
        puts(".PP");
        print_roff(command->details);
    }
    for (const struct command_option *option = command->options; option && option->name; option++) {
        AUTO_FREE char *spelled = xasprintf("`--%s` %s", option->name, option->value ? option->value : "");
        puts(".TP");
        print_roff(spelled);
        print_roff(option->help);
        printf("%s%s", option->required ? "Required.\n" : "", option->repeats ? "May be repeated.\n" : "");
    }
}

void describe_commands_as_man(void)
{
    AUTO_FREE const struct command **commands = commands_all();

    print_heading("checkpost", 1, "submit, check and review work on a Checkpost server");
    puts(".SH SYNOPSIS\n.B checkpost\n.I COMMAND\n.RI [ OPTION ...]\n.SH DESCRIPTION");
    print_roff("Checkpost stands in front of untrusted uploads. Work becomes a submission only when it is safe to\n"
               "unpack, holds no secret, and passes the checks that its project has chosen.\n\n"
               "Every command has `--help`, and `--json` to print its result or its error as JSON.");
    puts(".SH COMMANDS");
    for (size_t i = 0; commands[i]; i++)
        print_command(commands[i]);
    puts(".SH ENVIRONMENT");
    print_roff("`CHECKPOST_URL` and `CHECKPOST_TOKEN` win over what `checkpost login` saved. `SSL_CERT_FILE` names a\n"
               "private certificate authority, and `NO_COLOR` turns colour off.");
    puts(".SH EXIT STATUS\n0 passed or done, 1 blocked or refused, 2 wrong usage, 75 try again.\n"
         ".SH SEE ALSO\n.BR checkpost\\-wrap (1),\n.BR checkpost\\-runner (8),\n"
         "and the manual in\n.IR share/doc/checkpost .");
}

void describe_settings_as_man(void)
{
    struct setting_description setting;

    print_heading("checkpost.conf", 5, "the settings of a Checkpost node");
    puts(".SH DESCRIPTION");
    print_roff(settings_syntax);
    puts(".SH SETTINGS");
    for (size_t i = 0; settings_description(i, &setting); i++) {
        printf(".TP\n.BR %s \" = %s\"\n", setting.name, setting.fallback);
        print_roff(setting.help);
        if (*setting.range)
            fputs("Range: ", stdout);
        for (const char *at = setting.range; *at; at++)
            printf(*at == '|' ? ", " : "%c", *at);
        printf("%s%s", *setting.range ? ".\n" : "", setting.is_secret ? "A secret.\n" : "");
    }
    puts(".SH SEE ALSO\n.BR checkpost\\-runner (8),\n.BR checkpost\\-launcher (8)");
}

void describe_settings_as_markdown(void)
{
    struct setting_description setting;

    puts("<!-- Made from lib/base/settings/ by `make settings-page`. -->\n# Settings and limits\n");
    puts(settings_syntax);
    puts(
        "\n`checkpost-runner settings` prints all this as a configuration file. Limits that are not settings are with\n"
        "[the API](api.md) and [the checker protocol](checker-protocol.md).\n\n"
        "| Setting | Default | Range | Meaning |\n|---|---|---|---|");
    for (size_t i = 0; settings_description(i, &setting); i++) {
        printf("| `%s` | %s | %s", setting.name, setting.fallback, setting.is_secret ? "a secret" : "");
        for (const char *at = setting.range; *at; at++)
            printf(*at == '|' ? ", " : "%c", *at);
        printf(" | %s |\n", setting.help);
    }
}
