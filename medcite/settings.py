"""Settings, from flags, `MEDCITE_*` variables or `medcite.toml`, in that order."""

import tomllib
from pathlib import Path
from typing import Any, Literal, Self

from platformdirs import user_cache_path, user_data_path
from pydantic import DirectoryPath, Field, FilePath, SecretStr, ValidationError, model_validator
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
    TomlConfigSettingsSource,
)

from medcite.errors import MedciteError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MEDCITE_", env_ignore_empty=True, toml_file="medcite.toml", extra="forbid"
    )

    data: Path = Field(default=user_data_path("medcite"), description="The data folder.")
    cache: Path = Field(default=user_cache_path("medcite"), description="Where exported models are kept.")
    database_url: SecretStr | None = Field(
        default=None, description="PostgreSQL URL. Without one, SQLite in the data folder."
    )
    chroma_url: str | None = Field(default=None, description="Chroma server. Without one, embedded Chroma.")
    database_timeout: float = Field(
        default=30, gt=0, description="Seconds to wait for a lock of the database, or for its answer."
    )
    starter: bool | None = Field(
        default=None,
        description="Answer from the model-written starter notes. Unset: only while no documents are loaded.",
    )
    corpora: DirectoryPath | None = Field(
        default=None, description="Your own lexicon entries and risk rules, laid out like `corpora/`."
    )
    corrections: FilePath | None = Field(
        default=None, description="A pharmacist's corrections to the drug table."
    )
    region: str | None = Field(
        default=None,
        description="Country code for emergency numbers and prescription status. Unset, none is dialled.",
    )

    embedder: str = Field(
        default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        description="A sentence-transformers model, by name or folder.",
    )
    query_prompt: str = Field(default="", description="Put before each query that is embedded.")
    passage_prompt: str = Field(default="", description="Put before each passage that is embedded.")
    reranker: str = Field(
        default="cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        description="Cross-encoder that ranks sentences, or `off`. medcite tunes the default.",
    )
    entailment_model: str = Field(
        default="MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
        description="Judges whether evidence supports a claim. medcite tunes the default.",
    )
    triage_model: DirectoryPath | None = Field(
        default=None, description="A folder made by `medcite train-triage`. Without one, the shipped model."
    )
    threads: int = Field(default=0, ge=0, description="Threads for each model; 0 uses every core.")

    llm_url: str | None = Field(default=None, description="Base URL of an OpenAI-compatible endpoint.")
    llm_model: str | None = Field(default=None, description="The model's name at that endpoint.")
    llm_key: SecretStr | None = Field(default=None, description="The endpoint's API key.")
    llm_extra: dict[str, Any] = Field(default={}, description="More fields for each LLM request, as JSON.")
    llm_timeout: float = Field(default=30, gt=0, description="Seconds that a turn waits for the LLM in all.")
    llm_max_tokens: int = Field(
        default=1024,
        gt=0,
        description="Longest LLM reply, its reasoning included. One that reaches it is discarded.",
    )
    translate: bool = Field(default=True, description="Let the LLM translate quotes from the other language.")
    reword: bool = Field(default=False, description="Let the LLM put short quotes in plainer words.")

    openfda_url: str = Field(default="https://api.fda.gov", description="Base URL of openFDA.")
    openfda_key: SecretStr | None = Field(default=None, description="Raises openFDA's daily limit.")
    dailymed_url: str = Field(
        default="https://dailymed.nlm.nih.gov/dailymed", description="Base URL of DailyMed."
    )
    medlineplus_url: str = Field(default="https://medlineplus.gov", description="Base URL of MedlinePlus.")

    secret_key: SecretStr | None = Field(
        default=None, description="Encrypts conversations. Without one, a file in the data folder."
    )
    store: bool = Field(default=True, description="Store conversations and answers.")
    retention_days: int | None = Field(
        default=None, gt=0, description="Erase conversations this long after their last turn."
    )
    max_message_chars: int = Field(default=8000, gt=0, description="Longest message accepted.")
    max_upload_mb: int = Field(default=50, gt=0, description="Largest upload accepted over HTTP.")
    rate_limit: int = Field(default=120, gt=0, description="Requests a minute for each key.")

    desk: bool = Field(
        default=False, description="Staff answer at the desk: patients may hand over a question to them."
    )
    webhook_url: SecretStr | None = Field(default=None, description="Told of each new case on the desk.")
    webhook_format: Literal["generic", "dingtalk", "wecom", "feishu"] = Field(
        default="generic", description="`generic`, `dingtalk`, `wecom` or `feishu`."
    )
    webhook_secret: SecretStr | None = Field(
        default=None, description="Signs the webhook. Every format but `wecom` needs one."
    )
    webhook_repeat_minutes: float = Field(
        default=5,
        gt=0,
        description="Between reminders of an unclaimed emergency; twelve times that for a question.",
    )
    public_url: str | None = Field(default=None, description="The page's address, for the link in a webhook.")

    @model_validator(mode="after")
    def _check_desk(self) -> Self:
        if (self.desk or self.webhook_url) and not self.store:
            raise MedciteError("Bad setting. The desk and its webhook need `store` to be on.")
        if self.webhook_url and not self.webhook_secret and self.webhook_format != "wecom":
            raise MedciteError("Bad setting. webhook_url needs a webhook_secret to sign with.")
        return self

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, TomlConfigSettingsSource(settings_cls)


def load_settings(**overrides: Any) -> Settings:
    """Settings, or an error that names the one at fault. An override of None is ignored."""
    try:
        return Settings(**{name: value for name, value in overrides.items() if value is not None})
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise MedciteError(f"medcite.toml: {error}") from error
    except SettingsError as error:
        raise MedciteError(f"Bad setting. It must be JSON: {error}") from error
    except ValidationError as error:
        faults = "; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())
        raise MedciteError(f"Bad setting. {faults}") from error
