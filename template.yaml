AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Counts the paths of a pawn past a horse, and serves a quiz on it.

Parameters:
  AllowOrigin:
    Type: String
    Default: "*"
    AllowedPattern: ^\*$|^https?://[^,/\s]+$
    ConstraintDescription: must be * or one origin with no path, like https://school.example
    Description: The site whose pages may call the API or embed the quiz element, or * for any.
  ThrottleRate:
    Type: Number
    Default: 10
    MinValue: 1
    Description: Requests a second, for all callers together. This bounds the bill.
  ThrottleBurst:
    Type: Number
    Default: 100
    MinValue: 1
    Description: >-
      Requests allowed at once above that rate. A class of 40 opening a quiz makes 80.
      An account that may run 10 copies takes no more than 100 a second.
  WorkLimitMillis:
    Type: Number
    Default: 1000
    MinValue: 10
    MaxValue: 1000
    Description: A request estimated to need more than this many milliseconds of one core is refused.
  MemorySize:
    Type: Number
    Default: 512
    MinValue: 512
    MaxValue: 3008
    Description: Megabytes. Some new accounts allow no more than 512. Lambda's share of a core grows with it, to a whole one at 1769.
  Architecture:
    Type: String
    Default: x86_64
    AllowedValues: [x86_64, arm64]
    Description: arm64 is cheaper, but sam local then needs an arm64 machine or an emulator.
  LogRetentionDays:
    Type: Number
    Default: 14
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]
    Description: How long logs are kept.
  AlarmEmail:
    Type: String
    Default: ""
    AllowedPattern: ^$|^[^@\s]+@[^@\s]+$
    Description: Where alarms are mailed. Leave it empty for no mail.

Conditions:
  MailAlarms: !Not [!Equals [!Ref AlarmEmail, ""]]

Resources:
  # No reserved concurrency: a new account has too little to reserve any, and the stack would roll back.
  Function:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: .
      Handler: dev.pawnpaths.lambda.Handler::handleRequest
      Runtime: java25
      Architectures: [!Ref Architecture]
      MemorySize: !Ref MemorySize
      Timeout: 28
      Role: !GetAtt FunctionRole.Arn
      Environment:
        Variables:
          WORK_LIMIT_MILLIS: !Ref WorkLimitMillis
      LoggingConfig:
        LogFormat: JSON
        LogGroup: !Ref FunctionLogs
        ApplicationLogLevel: INFO
        SystemLogLevel: INFO
      Events:
        # With no path or method this is the $default route: the function does its own routing.
        Everything:
          Type: HttpApi
          Properties:
            ApiId: !Ref Api

  # SAM's own role could write to every log group in the account.
  FunctionRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: WriteOwnLogs
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt FunctionLogs.Arn

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      CorsConfiguration:
        # Keep this a plain list. Given !Split, SAM takes it for the whole CORS configuration.
        AllowOrigins: [!Ref AllowOrigin]
        AllowMethods: [GET, HEAD, POST, OPTIONS]
        AllowHeaders: ["*"]
        ExposeHeaders: [etag, content-disposition, skipped-lines]
        MaxAge: 86400
      # Always both: a limit that is left out can become 0, which refuses every request.
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref ThrottleRate
        ThrottlingBurstLimit: !Ref ThrottleBurst
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        # No address, path or query: nothing that a caller wrote or that names them.
        Format: >-
          {"requestId":"$context.requestId","time":"$context.requestTime","method":"$context.httpMethod",
          "status":"$context.status","millis":"$context.responseLatency","bytes":"$context.responseLength",
          "lambdaRequestId":"$context.integration.requestId","error":"$context.error.responseType"}

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  # Under any other name, the group takes room in one small policy that the whole account shares.
  AccessLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/vendedlogs/apigateway/${AWS::StackName}
      RetentionInDays: !Ref LogRetentionDays

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: MailAlarms
    Properties:
      Subscription:
        - Protocol: email
          Endpoint: !Ref AlarmEmail

  ServerErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered with a 5xx status.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions:
        - {Name: ApiId, Value: !Ref Api}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: !If [MailAlarms, [!Ref AlarmTopic], !Ref AWS::NoValue]

  FunctionThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda refused requests, because the account's concurrency was used up.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions:
        - {Name: FunctionName, Value: !Ref Function}
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: !If [MailAlarms, [!Ref AlarmTopic], !Ref AWS::NoValue]

  # An HTTP API counts its own throttling only among all 4xx, so this reads it from the access log.
  ApiThrottleMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref AccessLogs
      FilterPattern: '{ $.status = "429" }'
      MetricTransformations:
        - MetricNamespace: !Sub PawnPaths/${AWS::StackName}
          MetricName: ApiThrottles
          MetricValue: "1"

  ApiThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API refused requests, because they went over ThrottleRate and ThrottleBurst.
      Namespace: !Sub PawnPaths/${AWS::StackName}
      MetricName: ApiThrottles
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: !If [MailAlarms, [!Ref AlarmTopic], !Ref AWS::NoValue]

Outputs:
  Url:
    Description: The playground. The API is under /v1/.
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/
  FunctionName:
    Description: For the AWS CLI and the console. sam logs and sam remote invoke take the logical id, Function.
    Value: !Ref Function
